"""A connection to the config's mail server, over verified TLS. No message from here holds the password."""

import base64
import contextlib
import ipaddress
import smtplib
import ssl
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from reportgen.config.load import from_environment, variables_in
from reportgen.errors import ConfigError, OutputError

_PORTS = {"smtp": 587, "smtps": 465, "smtp+plain": 25}
_TIMEOUT = 60
_UNKNOWN_AUTHORITY = (2, 18, 19, 20, 21)
_STRICT_CHECKS = range(78, 95)
"""OpenSSL's codes for a failed verification. Python asks for the strict checks from 3.13 on."""


@dataclass(frozen=True)
class Server:
    scheme: str
    host: str
    port: int
    user: str
    password: str = field(repr=False)

    @classmethod
    def parse(cls, setting: str, where: str) -> "Server":
        scheme, _, rest = from_environment(setting, where).strip().partition("://")
        # The password runs to the last @, so that one with @ or / in it can never pass for the host, and be shown.
        credentials, _, location = rest.rpartition("@")
        try:
            url = urlsplit(f"{scheme}://{location}")
            scheme, host, port = url.scheme, url.hostname, url.port
        except ValueError:
            host = None
        if not host or scheme not in _PORTS or url.path.strip("/") or url.query or url.fragment:
            raise ConfigError(
                f"{where}: email.server is not an SMTP URL. Write it like smtp://user:${{PASSWORD}}@host:587, "
                "or with smtps:// where the server speaks TLS from the start."
            )
        user, _, password = credentials.partition(":")
        # A password that is one whole ${VARIABLE} is not percent-decoded.
        if not any(f":${{{name}}}@" in setting for name in variables_in(setting)):
            password = unquote(password)
        if user and scheme == "smtp+plain":
            raise ConfigError(f"{where}: smtp+plain:// would send the password unencrypted. Use smtp:// or smtps://.")
        user = unquote(user)
        if not (user + password).isascii():
            raise ConfigError(f"{where}: the SMTP user and password must be ASCII. Use an application password.")
        return cls(scheme, host, port or _PORTS[scheme], user, password)

    @property
    def is_local(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host.lower() == "localhost"

    @contextlib.contextmanager
    def connect(self) -> Iterator[smtplib.SMTP]:
        try:
            context = ssl.create_default_context()
            if self.scheme == "smtps":
                connection: smtplib.SMTP = smtplib.SMTP_SSL(self.host, self.port, timeout=_TIMEOUT, context=context)
            else:
                connection = smtplib.SMTP(self.host, self.port, timeout=_TIMEOUT)
            with contextlib.closing(connection):
                connection.ehlo_or_helo_if_needed()
                # Without TLS on offer, starttls raises. Only mail that never leaves this machine may do without.
                if self.scheme == "smtp" and (connection.has_extn("starttls") or not self.is_local):
                    connection.starttls(context=context)
                    connection.ehlo()
                if self.user:
                    connection.login(self.user, self.password)
                yield connection
                with contextlib.suppress(OSError):
                    connection.quit()
        except (OSError, UnicodeError) as error:
            raise OutputError(self.explain(error)) from None

    def explain(self, error: Exception) -> str:
        advice = "Check the email settings, and that the server is up."
        reason = getattr(error, "strerror", None) or str(error)
        if isinstance(error, ssl.SSLCertVerificationError):
            reason = f"its certificate could not be verified ({error.verify_message})"
            advice = "Check the server's name in email.server, and that its certificate is current."
            if error.verify_code in _UNKNOWN_AUTHORITY:
                advice = "If your own authority signed it, name that authority's file in SSL_CERT_FILE."
            elif error.verify_code in _STRICT_CHECKS:
                advice = (
                    "Python 3.13 and later hold certificates to RFC 5280. Issue the authority's again with keyUsage "
                    "and critical basicConstraints, and both with key identifiers; or run under Python 3.12."
                )
        elif isinstance(error, smtplib.SMTPAuthenticationError):
            reason, advice = f"it refused the user or the password ({error.smtp_code})", "Check them in email.server."
        elif isinstance(error, smtplib.SMTPResponseException):
            reply = error.smtp_error
            reason = f"{error.smtp_code} {reply.decode(errors='replace') if isinstance(reply, bytes) else reply}"
        elif isinstance(error, smtplib.SMTPRecipientsRefused):
            reason, advice = f"it refused {', '.join(error.recipients)}", "Check email.to."
        if self.password:
            # A server may quote what it was sent.
            encoded = (base64.b64encode(text.encode()) for text in (f"\0{self.user}\0{self.password}", self.password))
            for secret in (*map(bytes.decode, encoded), self.password):
                reason = reason.replace(secret, "***")
        return f"could not send mail through {self.host}:{self.port}: {' '.join(reason.split()).rstrip('.')}. {advice}"
