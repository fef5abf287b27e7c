import socket
import ssl

from roundkeeper.cues.cue import TIMEOUT_SECONDS, UndeliveredError


def undelivered(error: OSError) -> UndeliveredError:
    """A fault of the network, in an organiser's words."""
    match error:
        case socket.gaierror():
            return UndeliveredError("No computer of that name was found.")
        case TimeoutError():
            return UndeliveredError(f"It did not answer within {TIMEOUT_SECONDS} seconds.")
        case ConnectionRefusedError():
            return UndeliveredError("Nothing is listening on that port.")
        case ConnectionError():
            return UndeliveredError("It hung up without answering.")
        case ssl.SSLCertVerificationError():
            return UndeliveredError("Its https certificate is not trusted.", may_pass=False)
        case ssl.SSLError():
            return UndeliveredError("It did not answer in https. Try http://.")
    return UndeliveredError(f"It cannot be reached: {error.strerror or error}.")
