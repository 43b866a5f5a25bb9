"""What people look at: the map page, the printable summary and figures."""
