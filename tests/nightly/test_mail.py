import email
import email.policy
import socket
import ssl
import subprocess
from pathlib import Path

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from reportgen.errors import ConfigError
from reportgen.nightly.mail import message
from reportgen.nightly.mail.smtp import Server

PASSWORD = "s3cr@t/%41:pw"
pytestmark = pytest.mark.filterwarnings("ignore:Requiring AUTH", "ignore:Session.login_data")


class Postbox:
    """A real SMTP server on the loopback address."""

    def __init__(self):
        self.messages, self.recipients, self.logins, self.unknown = [], [], [], set()
        self.refusal = self.controller = None
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]

    def open(self, **options):
        self.controller = Controller(
            self, "127.0.0.1", self.port, ready_timeout=60, authenticator=self.login, **options
        )
        self.controller.start()

    def login(self, server, session, envelope, mechanism, given):
        self.logins.append(given.password.decode())
        return AuthResult(success=given.password.decode() == PASSWORD, handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.unknown:
            return "550 no such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if not self.refusal:
            self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
            self.recipients.append(envelope.rcpt_tos)
        return self.refusal or "250 OK"

    @property
    def subjects(self):
        return [message["Subject"] for message in self.messages]

    def body(self):
        return self.messages[-1].get_body().get_content()

    def attached(self):
        return {part.get_filename(): part.get_payload(decode=True) for part in self.messages[-1].iter_attachments()}


@pytest.fixture
def postbox():
    yield (box := Postbox())
    if box.controller:
        box.controller.stop()


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    """A server's TLS settings, and the file that a client must trust to accept them."""
    folder = tmp_path_factory.mktemp("tls")
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=test"
    extra = "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    subprocess.run(f"{command} {extra}".split(), cwd=folder, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "cert.pem", folder / "key.pem")
    return context, str(folder / "cert.pem")


@pytest.fixture
def configure(site, postbox, monkeypatch):
    monkeypatch.setenv("SMTP_PASSWORD", PASSWORD)

    def write(server="smtp://127.0.0.1", when="always", to="a@example.org", **keys):
        settings = {"to": to, "from": "Reports <r@example.org>", "server": f"{server}:{postbox.port}", "when": when}
        site.config(email=settings, **{"title": "Sales"} | keys)

    return write


def everything_kept(site, *runs):
    stored = (path.read_text() for path in site.folder.rglob("*.json"))
    return "".join([*stored, *(ran.out + ran.err for ran in runs)])


def test_the_findings_are_in_the_body_and_the_pdf_is_attached(site, postbox, configure):
    postbox.open()
    configure(output=["out/r.json", "out/r.pdf"])
    assert site.run().code == 0
    assert postbox.subjects == ["Sales, 2026-03-01"]
    assert "The model relates y to x and z" in postbox.body()
    assert postbox.attached() == {"r.pdf": Path("out/r.pdf").read_bytes()}


@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
@pytest.mark.parametrize("trusted", [True, False])
def test_the_password_goes_only_to_a_verified_server(
    site, postbox, configure, certificate, monkeypatch, scheme, trusted
):
    context, authority = certificate
    starttls = {"tls_context": context, "require_starttls": True}
    postbox.open(**starttls if scheme == "smtp" else {"ssl_context": context, "auth_require_tls": False})
    if trusted:
        monkeypatch.setenv("SSL_CERT_FILE", authority)
    configure(f"{scheme}://me@example.org:${{SMTP_PASSWORD}}@127.0.0.1")
    ran = site.run()
    assert (ran.code, postbox.logins, len(postbox.messages)) == ((0, [PASSWORD], 1) if trusted else (5, [], 0))
    assert trusted or "certificate could not be verified" in ran.err
    assert PASSWORD not in everything_kept(site, ran)


def test_a_distant_server_without_tls_gets_nothing(site, postbox, configure, monkeypatch):
    monkeypatch.setattr(Server, "is_local", False)
    postbox.open(auth_require_tls=False)
    configure("smtp://me:${SMTP_PASSWORD}@127.0.0.1")
    ran = site.run()
    assert (ran.code, postbox.logins, postbox.messages) == (5, [], [])
    assert "STARTTLS" in ran.err
    configure("smtp+plain://127.0.0.1")
    assert site.run().code == 0


def test_no_error_shows_the_password(site, postbox, configure, monkeypatch):
    postbox.open(auth_require_tls=False)
    postbox.refusal = f"554 we do not like {PASSWORD}"
    configure("smtp://me:${SMTP_PASSWORD}@127.0.0.1")
    quoted = site.run()
    assert "554 we do not like ***" in quoted.err
    monkeypatch.setenv("SMTP_PASSWORD", PASSWORD + "x")
    wrong = site.run()
    assert "refused the user or the password" in wrong.err
    assert PASSWORD not in everything_kept(site, quoted, wrong)


@pytest.mark.parametrize("url", ["http://me:hush@host", "smtp://me:hush", "smtp+plain://me:hush@host", "hush"])
def test_a_bad_url_is_refused_without_being_shown(url):
    with pytest.raises(ConfigError) as caught:
        Server.parse(url, "r.yaml:3")
    assert "hush" not in str(caught.value)


def test_a_failed_delivery_keeps_the_report_and_the_next_run_sends_it(site, postbox, configure):
    configure(when="change", history=3)
    ran = site.run()
    assert (ran.code, site.files()) == (5, ["r.json"])
    assert "the next run will try again" in ran.err
    assert site.command("status", "r.yaml").code == 5
    first = Path("out/r.json").read_bytes()
    postbox.open()
    assert site.run(day=2).code == site.run(day=3).code == 0
    assert postbox.subjects == ["Changed: Sales, 2026-03-01"]
    assert postbox.attached() == {"r.json": first}


def test_only_the_recipient_who_was_refused_is_tried_again(site, postbox, configure, monkeypatch):
    postbox.open()
    postbox.unknown = {"b@example.org"}
    monkeypatch.setenv("TEAM", '"Ruiz, Ana" <a@example.org>, b@example.org')
    configure(when="change", history=3, to="${TEAM}")
    assert "it refused b@example.org" in site.run().err
    postbox.unknown = set()
    assert site.run(day=2).code == 0
    assert postbox.recipients == [["a@example.org"], ["b@example.org"]]


@pytest.mark.parametrize(
    ("when", "expected"),
    [
        ("always", ["Sales, 2026-03-01", "Sales, 2026-03-02", "Sales, 2026-03-03", "FAILED: Sales, 2026-03-04"]),
        ("change", ["Changed: Sales, 2026-03-01", "Changed: Sales, 2026-03-03", "FAILED: Sales, 2026-03-04"]),
        ("failure", ["FAILED: Sales, 2026-03-04"]),
    ],
)
def test_when_decides_which_nights_are_mailed(site, postbox, configure, when, expected):
    postbox.open()
    configure(when=when, history=5, require={"min_rows": 20})
    for day, feed in enumerate([{}, {"slope": 2.001}, {"slope": 5}, {"rows": 5}], 1):
        site.feed(**feed)
        ran = site.run(day=day)
    assert (ran.code, postbox.subjects) == (4, expected)
    assert "can use 10 rows" in postbox.body()
    assert not postbox.attached()


def test_groups_share_one_message_with_as_many_reports_as_fit(site, postbox, configure, monkeypatch):
    postbox.open()
    configure(by="g", output="out/{group}/r.json")
    site.run()
    assert list(postbox.attached()) == ["North-r.json", "South-r.json"]
    monkeypatch.setattr(message, "MAX_ATTACHED_BYTES", Path("out/North/r.json").stat().st_size + 10)
    site.run()
    assert list(postbox.attached()) == ["North-r.json"]
    assert str(site.folder / "out/South/r.json") in postbox.body()


def test_a_title_cannot_add_a_header(site, postbox, configure):
    postbox.open()
    configure(title="Año\r\nBcc: x@example.org =?utf-8?q?=0AX:_y?=")
    assert site.run().code == 0
    assert postbox.subjects[0].startswith("Año Bcc: x@example.org")
    assert (postbox.messages[0]["Bcc"], postbox.messages[0]["X"]) == (None, None)
    assert postbox.recipients == [["a@example.org"]]


def test_a_one_off_run_sends_nothing_and_says_so(site, postbox, configure):
    postbox.open()
    configure()
    assert "sends no mail" in site.run("r.yaml", "-o", "mine.json").out
    assert not postbox.messages
