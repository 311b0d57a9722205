"""The exception with which any request is refused."""


class Refusal(Exception):
    """Raised to refuse a request, which then changes nothing.

    `code` is one of the wire's error codes, for programs. `message` is a sentence for people.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
