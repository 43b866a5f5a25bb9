"""What people look at: the printable summary and figures."""
