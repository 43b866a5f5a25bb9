"""The one error that users see."""


class UserError(Exception):
    """A fault that the user can put right. The message names the file or value, and the fix.

    Commands and pipelines print it alone, with no traceback.
    """
