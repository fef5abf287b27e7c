"""Two hubs and two workers on one Redis behind nginx, all started from the files in deploy/."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path
from string import Template

from prometheus_client.parser import text_string_to_metric_families

from tests.support.servers import (
    ADMIN_KEY,
    PATIENCE_SECONDS,
    PROGRAM,
    Client,
    HubProcess,
    Process,
    RedisServer,
    WorkerProcess,
    free_port,
)

DEPLOY = Path(__file__).parents[2] / "deploy"
METRICS_KEY = "a-key-for-prometheus"
REDIS_PASSWORD = "a-password-for-redis"


def substituted(text, replacements):
    for old, new in replacements.items():
        assert old in text, old
        text = text.replace(old, str(new))
    return text


def run_as_unit(process, unit, instance, settings):
    """Gives a process the command and the environment that systemd would."""
    (line,) = re.findall("^ExecStart=(.+)", (DEPLOY / "systemd" / unit).read_text(), re.MULTILINE)
    line = line.replace("%i", str(instance)).replace("%S", ".")
    process.command = [*PROGRAM, *Template(line).substitute(settings).split()[1:]]
    process.environment |= settings
    return process


class Nginx(Process):
    def __init__(self, folder):
        search = os.pathsep.join((os.environ["PATH"], "/usr/sbin", "/usr/local/sbin"))
        program = shutil.which("nginx", path=search)
        assert program, "Install nginx: make test does, or says how."
        self.folder = folder
        self.port, self.plain_port = free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.certificate = str(folder / "fullchain.pem")
        request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1"
        request += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        subprocess.run(["openssl", *request.split()], cwd=folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=self.certificate)
        command = [program, "-p", folder, "-c", folder / "nginx.conf", "-g", "daemon off;"]
        super().__init__(command, folder / "nginx.log")

    def configure(self, hubs):
        # These are compiled in, as folders that only root may write in.
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = "".join(f"{kind}_temp_path {self.folder / kind};" for kind in kinds)
        places = {
            "127.0.0.1:8651 ": f"127.0.0.1:{hubs[0].port} ",
            "127.0.0.1:8652 ": f"127.0.0.1:{hubs[1].port} ",
            "listen 80 ": f"listen 127.0.0.1:{self.plain_port} ",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "[::]:80 ": f"127.0.0.1:{free_port()} ",
            "[::]:443 ": f"127.0.0.1:{free_port()} ",
            "\nhttp {": "\nhttp {" + temporary,
        }
        folders = ("/run/", "/var/log/nginx/", "/etc/roundkeeper/tls/", "/var/www/")
        places |= dict.fromkeys(folders, f"{self.folder}/")
        text = substituted((DEPLOY / "nginx.conf").read_text(), places)
        (self.folder / "nginx.conf").write_text(text)
        return self

    def is_ready(self):
        with suppress(OSError), self.connect():
            return True

    def connect(self):
        line = socket.create_connection(("127.0.0.1", self.port))
        return self.tls.wrap_socket(line, server_hostname="127.0.0.1")

    def output(self):
        return "".join(file.read_text() for file in sorted(self.folder.glob("*.log")))


class ThroughProxy(Client):
    def __init__(self, proxy, secret):
        super().__init__(proxy.url, secret)
        self.certificate = proxy.certificate

    def request(self, method, path, headers=None, **options):
        return super().request(method, path, headers, verify=self.certificate, **options)


class Deployment(ExitStack):
    def open(self, folder, proxy_folder):
        self.proxy = Nginx(proxy_folder)
        self.admin = self.client(ADMIN_KEY)
        self.redis = RedisServer(
            folder, "--include", DEPLOY / "redis.conf", "--requirepass", REDIS_PASSWORD
        )
        self.redis.url = self.redis.url.replace("//", f"//:{REDIS_PASSWORD}@")
        example = (DEPLOY / "environment.example").read_text()
        settings = dict(re.findall(r"^(\w+)=(.*)", example, re.MULTILINE))
        ours = {
            # Patient, since a test holds Redis up and must not race the hubs' timeout.
            "REDIS_URL": f"{self.redis.url}?socket_timeout={PATIENCE_SECONDS}",
            "PUBLIC_URL": self.proxy.url,
            "ROUNDKEEPER_ADMIN_KEY": ADMIN_KEY,
            "ROUNDKEEPER_METRICS_KEY": METRICS_KEY,
        }
        assert ours.keys() <= settings.keys()
        settings |= ours
        self.hubs = [HubProcess(folder), HubProcess(folder)]
        self.workers = [WorkerProcess(folder, self.redis), WorkerProcess(folder, self.redis)]
        for hub in self.hubs:
            run_as_unit(hub, "roundkeeper-hub@.service", hub.port, settings)
        for number, worker in enumerate(self.workers):
            run_as_unit(worker, "roundkeeper-worker@.service", number, settings)
        self.processes = [self.redis, *self.workers, *self.hubs, self.proxy.configure(self.hubs)]
        for process in self.processes:
            self.enter_context(process)
        return self

    def mend(self, *workers):
        """Starts again whatever a test has stopped, but of the workers only these."""
        for process in (self.redis, *workers, *self.hubs):
            if process.process.poll() is not None:
                process.start()

    def client(self, secret):
        return ThroughProxy(self.proxy, secret)

    def logs(self):
        return "".join(process.output() for process in self.processes)


def scrape(hub):
    answer = Client(hub.url, METRICS_KEY).request("GET", "/metrics")
    assert answer.ok, answer.text
    return list(text_string_to_metric_families(answer.text))


def metric(hub, name, **labels):
    samples = (sample for family in scrape(hub) for sample in family.samples)
    return next(s.value for s in samples if (s.name, s.labels) == (f"roundkeeper_{name}", labels))
