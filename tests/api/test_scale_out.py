"""nginx, Redis, replicas and job workers, with the configuration in deploy/."""

import shutil
import signal
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from redis import Redis

from service.api.jobs.store import MOST_QUEUED
from tests.api.test_overload import HARDEST, MAZE, PACKAGES
from tests.servers import ROOT, Process, Server, command, free_port, wait_until

pytestmark = pytest.mark.skipif(
    not (shutil.which("nginx") and shutil.which("redis-server")), reason="nginx and redis-server are not installed"
)

ALICE, BOB = {"Authorization": "Bearer alice"}, {"Authorization": "Bearer bob"}


@pytest.fixture
def redis():
    port = free_port()
    with Process(
        ["redis-server", ROOT / "deploy/redis.conf", "--bind", "127.0.0.1", "--port", str(port)], port
    ) as running:
        running.url = f"redis://127.0.0.1:{port}/0"
        yield running


@pytest.fixture
def replica(redis):
    with Server(packages=PACKAGES, redis_url=redis.url, api_keys="alice,bob", rate_limit="10000/second") as running:
        running.http.headers.update(ALICE)
        yield running


def job_worker(redis):
    return Process(command("worker", packages=PACKAGES), redis_url=redis.url)


def nginx(folder, replicas):
    port = free_port()
    shipped = (ROOT / "deploy/nginx.conf").read_text()
    upstream = next(line for line in shipped.splitlines() if "replica:8000" in line)
    servers = "\n".join(upstream.replace("replica:8000", f"127.0.0.1:{replica.port}") for replica in replicas)
    site = shipped.replace(upstream, servers).replace("listen 8080", f"listen 127.0.0.1:{port}")
    temporary = "".join(f"{use}_temp_path {folder};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = (
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ access_log off; {temporary} {site} }}"
    )
    (folder / "nginx.conf").write_text(main)
    return Process(["nginx", "-e", "stderr", "-c", folder / "nginx.conf"], port)


def submit(replica, path, body):
    accepted = replica.http.post(path, json=body, headers={"Prefer": "wait=5, respond-async; x=1"})
    assert accepted.status_code == 202
    return accepted.headers["Location"]


def reaches(replica, job, status):
    return wait_until(lambda: (seen := replica.http.get(job).json())["status"] == status and seen, seconds=60)


def test_no_request_is_lost_when_a_replica_is_killed(tmp_path):
    with (
        Server(packages=PACKAGES[:1]) as first,
        Server(packages=PACKAGES[:1]) as second,
        nginx(tmp_path, [first, second]) as proxy,
        httpx.Client(base_url=f"http://127.0.0.1:{proxy.port}", timeout=30, trust_env=False) as http,
        ThreadPoolExecutor(8) as pool,
    ):
        answers = pool.map(lambda _: http.post("/v1/maze/solve", json=MAZE).json().get("cost"), range(2000))
        wait_until(lambda: first.log().count('"solve"') > 100)
        first.kill()
        assert Counter(answers) == {2: 2000}
        assert http.get("/metrics").status_code == 404
        second.kill()
        refused = http.post("/v1/maze/solve", json=MAZE)
        assert (refused.status_code, refused.json()["code"], refused.headers["Retry-After"]) == (503, "busy", "2")


def test_replicas_share_a_rate_limit(redis):
    settings = {"packages": PACKAGES[:1], "redis_url": redis.url, "rate_limit": "5/hour"}
    with Server(**settings) as first, Server(**settings) as second:
        statuses = [server.http.post("/v1/maze/solve", json=MAZE).status_code for server in [first, second] * 4]
    assert statuses == [200] * 5 + [429] * 3


def test_a_job_is_seen_by_its_key_alone_and_ends_with_its_result(redis, replica):
    job = submit(replica, "/v1/maze/solve/batch?omit=moves", {"items": [MAZE, {}]})
    assert replica.http.get(job).json()["status"] == "queued"
    assert replica.http.get(job, headers=BOB).status_code == replica.http.delete(job, headers=BOB).status_code == 404
    with job_worker(redis):
        done = reaches(replica, job, "done")
        failed = reaches(replica, submit(replica, "/v1/maze/solve", {"grid": "S"}), "failed")
    assert (done["progress"], done["result"]["results"][0]) == (1, {"solvable": True, "cost": 2})
    assert failed["error"]["code"] == "invalid_request"
    assert replica.http.delete(job).json() == done


def test_cancelling_a_queued_and_a_running_job(redis, replica):
    queued = submit(replica, "/v1/sliding/solve/batch", {"items": [HARDEST] * 100})
    assert replica.http.delete(queued).json()["status"] == "cancelled"
    with job_worker(redis):
        large = {"grid": "S" + "." * 2000 + "E"}
        running = submit(
            replica, "/v1/maze/compare/batch", {"items": [{"puzzle": large, "algorithms": ["rescan"]}] * 5000}
        )
        wait_until(lambda: replica.http.get(running).json()["progress"] > 0, seconds=60)
        assert replica.http.delete(running).json()["status"] == "cancelled"
        assert reaches(replica, submit(replica, "/v1/maze/solve", MAZE), "done")["result"]["cost"] == 2


def test_a_job_ends_when_its_worker_is_killed(redis, replica):
    job = submit(replica, "/v1/sliding/solve/batch", {"items": [HARDEST] * 100})
    with job_worker(redis) as worker:
        reaches(replica, job, "running")
        worker.kill()
    assert reaches(replica, job, "failed")["error"]["code"] == "job_lost"


def test_the_queue_is_bounded_and_everything_in_it_expires(redis, replica):
    for _ in range(MOST_QUEUED):
        submit(replica, "/v1/maze/solve", MAZE)
    refused = replica.http.post("/v1/maze/solve", json=MAZE, headers={"Prefer": "respond-async"})
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
    store = Redis.from_url(redis.url)
    assert all(store.ttl(key) > 0 for key in store.keys("*:job:*"))


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGSTOP], ids=["down", "silent"])
def test_without_redis_solving_goes_on_and_jobs_are_refused(redis, replica, blow):
    redis.process.send_signal(blow)
    assert replica.http.post("/v1/maze/solve", json=MAZE).json()["cost"] == 2
    refused = replica.http.post("/v1/maze/solve", json=MAZE, headers={"Prefer": "respond-async"})
    assert refused.status_code == 503
    assert "Redis" in refused.json()["detail"]
    redis.kill()
