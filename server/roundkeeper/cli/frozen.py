"""Where the packaged app starts. It is one program, which also runs as its own hub and jobs."""

import os
import sys
import traceback

from roundkeeper import subprocesses

_CERTIFICATES = (
    "/etc/ssl/certs/ca-certificates.crt",
    "/etc/pki/tls/certs/ca-bundle.crt",
    "/etc/ssl/ca-bundle.pem",
    "/etc/ssl/cert.pem",
)


def main() -> None:
    _restore_environment()
    _find_certificates()
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # After a double click on Windows.
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    arguments = sys.argv[1:] or ["app"]
    try:
        if arguments == [subprocesses.JOB_ARGUMENT]:
            subprocesses.run_given_job()
        else:
            from roundkeeper import cli

            cli.main(arguments, prog_name="Roundkeeper")
    except Exception:
        if arguments[0] == "app":
            raise  # The packager shows it in a dialog.
        traceback.print_exc()  # A child must end, and not wait behind that dialog.
        sys.exit(1)


def _restore_environment() -> None:
    """Keeps the app's own libraries from the browser and the file manager that it starts."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # So its own children find them afresh.


def _find_certificates() -> None:
    """For https webhooks. The bundled OpenSSL looks only where its build machine kept them."""
    if found := next(filter(os.path.isfile, _CERTIFICATES), None):
        os.environ.setdefault("SSL_CERT_FILE", found)


if __name__ == "__main__":
    main()
