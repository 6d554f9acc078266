import datetime
import email
import email.policy
import json
import os
import shutil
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
        self.refusal = self.controller = self.patience = None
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
        if self.patience and len(envelope.content) > self.patience:
            server.transport.close()
        elif not self.refusal:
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
    configure(output=["out/rows.csv", {"path": "out/t.pdf", "only": "models"}, "out/r.json", "out/r.pdf"])
    assert site.run().code == 0
    assert postbox.subjects == ["Sales, 2026-03-01"]
    assert "A rise of 1 in x is associated with" in postbox.body()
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


def test_a_message_refused_for_its_size_goes_without_what_does_not_fit(site, postbox, configure):
    configure(by="g", output="out/{group}.json", sections=["summary", "models", "descriptives", "diagnostics"])
    site.feed(groups="ABCDEF")
    site.run()
    postbox.open(data_size_limit=4 * Path("out/A.json").stat().st_size)
    Path("feed.csv").unlink()
    assert site.run(day=2).code == 3
    assert postbox.subjects == ["Sales, 2026-03-01", "FAILED: Sales, 2026-03-02"]
    first = postbox.messages[0]
    assert 0 < len(list(first.iter_attachments())) < 6
    assert "are not attached" in first.get_body().get_content()
    assert "F.json" in first.get_body().get_content()
    assert site.files(".reportgen/r.yaml/outbox") == []


def test_a_body_that_is_too_large_by_itself_is_cut(site, postbox, configure):
    postbox.open(data_size_limit=5_000)
    configure(by="g")
    site.feed(groups=[f"g{number}" for number in range(30)], rows=10)
    assert site.run().code == 0
    assert "The rest of this message was too large" in postbox.body()


def test_a_full_message_stays_under_the_default_limit_of_postfix():
    attachments = {"r.pdf": "AAAA" * (message.MAX_ATTACHED_BYTES // 3)}
    full = message.Message("<a@b>", "Sun, 01 Mar 2026 04:30:00 +0000", "Sales", "x" * 100_000, attachments)
    assert len(full.encoded("r@example.org", ["a@example.org"], False)) < 10_240_000


def test_a_damaged_message_does_not_hold_back_the_next(site, postbox, configure):
    configure()
    site.run()
    Path(".reportgen/r.yaml/outbox/2026-03-01-report.json").write_text("{")
    postbox.open()
    assert "damaged" in site.run(day=2).err
    assert postbox.subjects == ["Sales, 2026-03-02"]


@pytest.mark.parametrize("first", [["a@example.org", "gone@example.org"], ["${LATE}", "gone@example.org"]])
def test_a_waiting_message_goes_only_to_those_on_the_list_both_then_and_now(
    site, postbox, configure, monkeypatch, first
):
    configure(to=first)
    site.run()
    postbox.open()
    monkeypatch.setenv("LATE", "a@example.org")
    configure(to=["a@example.org", "new@example.org"])
    assert site.run(day=2).code == 0
    assert postbox.recipients == [["a@example.org"], ["a@example.org", "new@example.org"]]
    assert postbox.messages[0]["To"] == "a@example.org"


@pytest.mark.parametrize("utf8", [False, True])
def test_an_address_that_is_not_ascii_does_not_stop_the_others(site, postbox, configure, utf8):
    postbox.open(enable_SMTPUTF8=utf8)
    configure(to=["josé@example.org", "Iñigo <i@españa.example>", "a@example.org"])
    ran = site.run()
    assert postbox.recipients[0] == ["i@xn--espaa-rta.example", "a@example.org"]
    assert (ran.code, postbox.recipients[1:]) == ((0, [["josé@example.org"]]) if utf8 else (5, []))
    assert utf8 or "rules out josé@example.org" in ran.err


@pytest.mark.parametrize("wrong", ["ana", "ana@", "<", "b@example.org\nBcc: c@example.org", "${NOT_SET_ANYWHERE}"])
def test_a_recipient_that_is_no_address_is_an_error_but_the_others_get_the_mail(site, postbox, configure, wrong):
    postbox.open()
    configure(to=[wrong, "a@example.org"])
    assert site.run().code == site.command("check", "r.yaml").code == 2
    assert "a@example.org" in postbox.recipients[0]
    assert "c@example.org" not in postbox.recipients[0]


@pytest.mark.parametrize("fault", ["modles: {}\n", "models: [\n"])
def test_a_config_that_never_could_be_read_alerts_those_whom_it_names(site, postbox, configure, fault):
    postbox.open()
    configure(when="change", history=3)
    Path("r.yaml").write_text(fault + Path("r.yaml").read_text())
    assert site.run().code == site.command("status", "r.yaml").code == 2
    assert postbox.subjects == ["FAILED: r, 2026-03-01"]
    assert "r.yaml:" in postbox.body()


def test_a_config_that_is_ruined_or_gone_alerts_those_of_the_last_run(site, postbox, configure):
    postbox.open()
    configure(when="failure")
    site.run()
    Path("r.yaml").write_text("email: [")
    site.run(day=2)
    Path("r.yaml").unlink()
    site.run(day=3)
    assert postbox.subjects == ["FAILED: r, 2026-03-02", "FAILED: r, 2026-03-03"]


def test_a_password_written_in_the_config_is_never_stored(site, configure):
    configure("smtp://me:hush@127.0.0.1")
    assert "hush" not in everything_kept(site, site.run())


def test_a_group_that_vanishes_is_mailed_once(site, postbox, configure):
    postbox.open()
    configure(by="g", when="failure")
    site.run()
    site.feed(groups=["North"])
    assert site.run(day=2).code == site.run(day=3).code == 0
    assert postbox.subjects == ["Changed: Sales, 2026-03-02"]
    assert "South had a report, and now has no rows" in postbox.body()


def test_an_authority_that_fails_the_strict_checks_gets_its_own_advice(site, postbox, configure, monkeypatch):
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2"
    signed = "-CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE"
    for options in ("-subj /CN=ca -keyout ca.key -out ca.pem", f"-subj /CN=mail -keyout k.pem -out c.pem {signed}"):
        subprocess.run(f"{make} {options}".split(), check=True, capture_output=True)
    (context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain("c.pem", "k.pem")
    postbox.open(tls_context=context)
    # As Python 3.13 does by itself. This authority's certificate has no keyUsage.
    (strict := ssl.create_default_context(cafile="ca.pem")).verify_flags |= ssl.VERIFY_X509_STRICT
    monkeypatch.setattr(ssl, "create_default_context", lambda: strict)
    configure()
    said = site.run().err
    assert "keyUsage" in said
    assert "SSL_CERT_FILE" not in said


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("SMTPS://me%40x.org:p%25@w/#?@Host/", ("smtps", "host", 465, "me@x.org", "p%@w/#?")),
        ("smtp://[::1]:2525", ("smtp", "::1", 2525, "", "")),
    ],
)
def test_the_parts_of_a_url(url, expected):
    assert Server.parse(url, "") == Server(*expected)


def test_the_outbox_and_the_status_of_version_0_1_go_on_working(site, postbox, monkeypatch):
    shutil.copytree(Path(__file__).with_name("format1"), ".", dirs_exist_ok=True)
    Path("state").rename(".reportgen")
    stored = json.loads(Path(".reportgen/en.yaml/outbox/2026-03-01-report.json").read_text())
    ran = site.command("status", "en.yaml")
    assert (ran.code, "for 2026-03-02, wrote 1 report" in ran.out, "SMTP_URL is not set" in ran.out) == (2, True, True)
    postbox.open()
    monkeypatch.setenv("SMTP_URL", f"smtp://127.0.0.1:{postbox.port}")
    sent = Path("out/2026-03-01.json").read_bytes()
    assert site.run("en.yaml", day=3).code == site.command("status", "en.yaml").code == 0
    # The third night has no mail of its own, as nothing has changed.
    assert postbox.subjects == ["Changed: Sales, 2026-03-01"]
    assert postbox.body().splitlines() == stored["body"].splitlines()
    assert postbox.attached() == {"2026-03-01.json": sent}
    assert site.files() == ["2026-03-02.json", "2026-03-03.json"]


@pytest.mark.parametrize(("edited", "reached"), [(False, "ab"), (True, "a")])
def test_a_message_of_version_0_1_does_not_reach_those_who_were_added_since(site, postbox, configure, edited, reached):
    folder = shutil.copytree(Path(__file__).with_name("format1") / "state/en.yaml/outbox", ".reportgen/r.yaml/outbox")
    configure(to=["a@example.org", "b@example.org"], when="failure")
    os.utime(next(Path(folder).iterdir()) if edited else "r.yaml", (0, 0))
    assert ("a@example.org alone" in site.run().err) == edited
    postbox.open()
    configure(to=["a@example.org", "b@example.org", "new@example.org"], when="failure")
    assert site.run().code == 0
    assert postbox.recipients == [[f"{name}@example.org" for name in reached]]


def test_a_server_that_hangs_up_on_one_message_still_gets_the_alert(site, postbox, configure):
    postbox.patience = 2_000
    postbox.open()
    configure()
    assert site.run().code == 5
    Path("feed.csv").unlink()
    site.run(day=2)
    assert postbox.subjects == ["FAILED: Sales, 2026-03-02"]


def test_a_full_disk_does_not_stop_the_alert(site, postbox, configure):
    postbox.open()
    configure(when="failure", history=3)
    site.run()
    full = "import resource, sys; sys.dont_write_bytecode = True; resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9))"
    ran = site.spawn("r.yaml", "--as-of", "2026-03-02", before=full)
    assert (ran.code, "Traceback" in ran.err, postbox.subjects) == (5, False, ["FAILED: Sales, 2026-03-02"])
    assert "could not write it" in postbox.body()


def test_every_message_of_a_long_outage_arrives_though_its_report_is_past_retention(site, postbox, configure):
    configure(history=3, output="out/{date}.json")
    dates = [str(datetime.date(2026, 3, 1) + datetime.timedelta(days)) for days in range(33)]
    for date in dates[:-1]:
        ran = site.command("r.yaml", "--as-of", date)
    assert "outbox holds 32 messages" in ran.err
    postbox.open()
    assert site.command("r.yaml", "--as-of", dates[-1]).code == 0
    assert postbox.subjects == [f"Sales, {date}" for date in dates]
    assert site.files(".reportgen/r.yaml/outbox") == []
