"""A connection to the config's mail server, over verified TLS. No message from here holds the password."""

import base64
import contextlib
import ipaddress
import re
import smtplib
import ssl
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import unquote

from reportgen.config.load import from_environment
from reportgen.errors import ConfigError, OutputError

_PORTS = {"smtp": 587, "smtps": 465, "smtp+plain": 25}
_SECONDS = 60
# The password runs to the last @, so that one with @ or / in it can never pass for the host, and be shown.
_URL = re.compile(
    r"(?P<scheme>[a-z+]+)://(?:(?P<user>[^:]*)(?::(?P<password>.*))?@)?"
    r"(?P<host>[\w.-]+|\[[0-9a-f:]+\])(?::(?P<port>[0-9]{1,5}))?/?",
    re.IGNORECASE | re.DOTALL,
)


@dataclass(frozen=True)
class Server:
    scheme: str
    host: str
    port: int
    user: str
    password: str = field(repr=False)

    @classmethod
    def parse(cls, setting: str, where: str) -> "Server":
        match = _URL.fullmatch(from_environment(setting, where).strip())
        if not match or (scheme := match["scheme"].lower()) not in _PORTS or int(match["port"] or 0) > 65535:
            raise ConfigError(
                f"{where}: email.server is not an SMTP URL. Write it like smtp://user:${{PASSWORD}}@host:587, "
                "or with smtps:// where the server speaks TLS from the start."
            )
        password = match["password"] or ""
        # A password that has a variable of its own is taken as it is.
        password = password if re.search(r":\$\{\w+\}@", setting) else unquote(password)
        user = unquote(match["user"] or "")
        if user and scheme == "smtp+plain":
            raise ConfigError(f"{where}: smtp+plain:// would send the password unencrypted. Use smtp:// or smtps://.")
        if not (user + password).isascii():
            raise ConfigError(f"{where}: the SMTP user and password must be ASCII. Use an application password.")
        return cls(scheme, match["host"].strip("[]"), int(match["port"] or _PORTS[scheme]), user, password)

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
                connection: smtplib.SMTP = smtplib.SMTP_SSL(self.host, self.port, timeout=_SECONDS, context=context)
            else:
                connection = smtplib.SMTP(self.host, self.port, timeout=_SECONDS)
            with contextlib.closing(connection):
                connection.ehlo_or_helo_if_needed()
                # Without TLS on offer, starttls raises. Only mail that never leaves this machine may do without.
                if self.scheme == "smtp" and (connection.has_extn("starttls") or not self.is_local):
                    connection.starttls(context=context)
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
            advice = "If your own authority signed it, name that authority's file in SSL_CERT_FILE."
        elif isinstance(error, smtplib.SMTPAuthenticationError):
            reason, advice = f"it refused the user or the password ({error.smtp_code})", "Check them in email.server."
        elif isinstance(error, smtplib.SMTPResponseException):
            said = error.smtp_error
            reason = f"{error.smtp_code} {said.decode(errors='replace') if isinstance(said, bytes) else said}"
        elif isinstance(error, smtplib.SMTPRecipientsRefused):
            reason, advice = f"it refused {', '.join(error.recipients)}", "Check email.to."
        if self.password:
            # A server may quote what it was sent.
            encoded = (base64.b64encode(text.encode()) for text in (f"\0{self.user}\0{self.password}", self.password))
            for secret in (*map(bytes.decode, encoded), self.password):
                reason = reason.replace(secret, "***")
        return f"could not send mail through {self.host}:{self.port}: {' '.join(reason.split()).rstrip('.')}. {advice}"
