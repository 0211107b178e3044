"""`submit` and the sbatch script, on a real Slurm."""

import os
import re
import sys
import time
from pathlib import Path

import pytest
from helpers.cluster import private_slurm, slurm, wait_until
from helpers.paths import PRETEND_GPUS, ROOT
from helpers.scenes import TINY, TINY_ARGUMENTS, contents, run

from mixcount_gen import BadInput, Dataset, generate
from mixcount_gen.dataset.paths import DatasetPaths
from mixcount_gen.dataset.records import read_runs
from mixcount_gen.run.allocation import Allocation
from mixcount_gen.run.slurm import Task
from mixcount_gen.run.spec import RunSpec
from mixcount_gen.run.status import status

SCRIPT = ROOT / "scripts" / "generate.sbatch"
# While `hold` exists, a task that has made a scene waits, so that a test can interrupt it midway.
RECIPE = """
import os, time
from pathlib import Path
from counts import COUNT
from mixcount_gen import SceneRequest, Target

def dice(rng, catalog):
    while os.environ.get("SLURM_JOB_ID") and Path("hold").exists() and any(Path("the out").glob("scenes/*/*")):
        Path("waiting-" + os.environ.get("SLURM_RESTART_COUNT", "0")).touch()
        time.sleep(0.1)
    return SceneRequest(targets=[Target("die", COUNT)])
"""


@pytest.fixture(scope="module")
def cluster():
    with private_slurm():
        yield


@pytest.fixture
def job_folder(cluster, tmp_path, monkeypatch):
    """The working folder of jobs that find `mixcount-gen` on their path."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    return tmp_path


@pytest.fixture
def unconstrained_gpus(monkeypatch):
    """Blender sees the node's GPUs in every job, as it does where Slurm does not constrain devices."""
    monkeypatch.setenv("PYTHONPATH", str(PRETEND_GPUS), prepend=os.pathsep)


def submit(*arguments):
    return run("submit", "--out", "the out", *TINY_ARGUMENTS, *arguments)


def wait_for_the_queue_to_empty():
    wait_until(lambda: not slurm("squeue", "--noheader"))


def release(task):
    """A requeued job is held back for a while."""
    wait_until(lambda: slurm("squeue", "--noheader", "--array", f"--jobs={task}", "--format=%T") == "PENDING")
    time.sleep(2)  # a node drops a job that starts within the second in which its last start was revoked
    slurm("scontrol", "update", f"JobId={task}", "StartTime=now")


def finished_runs(root):
    wait_for_the_queue_to_empty()
    return [record for record in read_runs(DatasetPaths(Path(root))) if record.state != "submitted"]


def dataset_files(root):
    return {name: data for name, data in contents(Path(root)).items() if not name.startswith(("runs", ".work"))}


@pytest.mark.slow
def test_an_array_with_a_requeued_task_gives_the_dataset_of_a_serial_run(cluster, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/recipe.py").write_text(RECIPE)
    (tmp_path / "mine/counts.py").write_text("COUNT = 5")
    recipe = ("--recipe", "mine/recipe.py:dice")
    assert run("generate", "--out", "serial", "--scenes", 7, "--workers", 0, *recipe, *TINY_ARGUMENTS).returncode == 0

    (tmp_path / "hold").touch()
    limits = ("--partition", "main", "--time", "1h", "--mem", "3G", "--cpus", 1, "--max-concurrent", 1)
    first = submit("--tasks", 2, "--scenes", 6, *recipe, *limits, "--slurm", "comment=it's mine")
    assert first.returncode == 0, first.stderr
    job = re.search(r"job (\d+)", first.stdout)[1]
    wait_until((tmp_path / "waiting-0").exists)
    shown = slurm("scontrol", "show", "job", f"{job}_0")
    asked = ("TimeLimit=01:00:00", "MinMemoryNode=3G", "NumCPUs=1", "ArrayTaskThrottle=1", "Comment=it's mine")
    assert [fact for fact in asked if fact not in shown] == []
    midway = status("the out")
    assert (midway.done, midway.missing, midway.running) == (1, 5, 1)

    second = submit("--tasks", 20, "--scenes", 7, *recipe, "--shard", "6/7", "--cpus", 1)
    assert f"Tasks: 1. Scenes: 1. It starts when job {job} has ended." in second.stdout

    slurm("scontrol", "hold", f"{job}_1")
    slurm("scontrol", "requeue", f"{job}_0")  # as preemption does
    release(f"{job}_0")
    wait_until((tmp_path / "waiting-1").exists)
    slurm("scancel", "--signal=USR2", f"{job}_0")  # as the time limit does, on which the task requeues itself
    release(f"{job}_0")
    wait_until((tmp_path / "waiting-2").exists)
    (tmp_path / "hold").unlink()
    slurm("scontrol", "release", f"{job}_1")
    wait_for_the_queue_to_empty()

    assert dataset_files("the out") == dataset_files("serial")
    assert {record.cpus for record in finished_runs("the out")} == {1}
    assert "Nothing is missing" in submit("--tasks", 3, "--scenes", 7, *recipe).stdout


@pytest.mark.slow
def test_what_slurm_refuses_is_bad_input(cluster, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = submit("--tasks", 2, "--partition", "nowhere")
    assert (result.returncode, result.stderr.count("invalid partition")) == (2, 1)
    assert contents(tmp_path) == {}


@pytest.mark.slow
def test_the_sbatch_script_starts_each_shard_once_even_on_a_whole_node(job_folder, tiny):
    limits = ("--array=0-1", "--cpus-per-task=1", "--exclusive")
    slurm("sbatch", *limits, SCRIPT, "--out", "out", "--scenes", 3, *TINY_ARGUMENTS)
    assert sorted(record.shard for record in finished_runs("out")) == [(0, 2), (1, 2)]
    assert contents(job_folder / "out/scenes") == contents(tiny.root / "scenes")


@pytest.mark.slow
def test_submit_starts_a_shard_once_on_a_whole_node(job_folder):
    assert submit("--tasks", 1, "--scenes", 1, "--cpus", 1, "--slurm", "exclusive").returncode == 0
    assert [record.made for record in finished_runs("the out")] == [1]


@pytest.mark.slow
@pytest.mark.parametrize(("gpus", "device"), [(0, "cpu"), (1, "cuda")])
def test_a_submitted_task_uses_a_gpu_only_if_it_was_given_one(job_folder, unconstrained_gpus, gpus, device):
    assert submit("--tasks", 1, "--scenes", 1, "--cpus", 1, "--gpus", gpus).returncode == 0
    assert [(record.device, record.made) for record in finished_runs("the out")] == [(device, 1)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "launcher", "device"),
    [
        ([], "", "cpu"),
        (["--gres=gpu:1"], "", "cuda"),
        (["--gres=gpu:1"], "srun", "cuda"),
        (["--gres=gpu:1"], "srun --gres=none", "cpu"),
        ([], "CUDA_VISIBLE_DEVICES=0", "cuda"),
    ],
)
def test_a_users_own_job_uses_a_gpu_only_if_it_was_given_one(
    job_folder, unconstrained_gpus, monkeypatch, options, launcher, device
):
    for name in ("CUDA_VISIBLE_DEVICES", "SLURM_GPUS_ON_NODE"):  # as if it were submitted from a job with a GPU
        monkeypatch.setenv(name, "1")
    slurm("sbatch", "--output=log", *options, f"--wrap={launcher} mixcount-gen doctor")
    wait_for_the_queue_to_empty()
    assert re.findall(r"renders on +(\w+)", Path("log").read_text()) == [device]


@pytest.mark.slow
def test_a_job_that_names_a_gpu_that_it_was_not_given_is_refused(job_folder, unconstrained_gpus):
    slurm(
        "sbatch",
        "--array=0",
        "--cpus-per-task=1",
        "--output=log",
        SCRIPT,
        "--out=out",
        "--set=render.device=cuda",
        "--scenes=1",
        *TINY_ARGUMENTS,
    )
    wait_for_the_queue_to_empty()
    assert "Slurm gave this job no GPU" in Path("log").read_text()
    assert not Path("out").exists()


def test_without_slurm_submit_says_so_and_a_dry_run_still_estimates(tiny, tmp_path):
    arguments = ["submit", "--out", tmp_path / "out", "--tasks", 50, "--scenes", 3000, *TINY_ARGUMENTS]
    no_slurm = {**os.environ, "PATH": str(tmp_path)}
    refused = run(*arguments, env=no_slurm)
    assert (refused.returncode, "sbatch" in refused.stderr) == (2, True)
    said = run(*arguments, "--dry-run", "--max-concurrent", 5, "--cpus", 2, "--workers", 2, env=no_slurm).stdout
    seconds, hours = (float(re.search(rf"([\d.]+) {unit}", said)[1]) for unit in ("s a scene", "worker hours"))
    assert hours == pytest.approx(3000 * seconds / 3600, abs=0.1)
    assert "10 at once" in said
    megabytes, files = re.search(r"([\d.]+)MB in ([\d,]+) files", said).groups()
    assert float(megabytes) == pytest.approx(sum(map(len, contents(tiny.root / "scenes").values())) / 1000, rel=0.3)
    assert 24_000 < int(files.replace(",", "")) < 24_100
    assert not (tmp_path / "out").exists()


def test_a_task_is_requeued_only_while_it_gets_somewhere(tmp_path):
    task = Task(RunSpec.of(TINY, tmp_path, scenes=2), missing=2)
    for _ in range(9):
        task = task.checkpoint().function
    assert task.checkpoint() is None
    assert len(Dataset(generate(TINY, tmp_path, scenes=1, workers=0, progress=False).root)) == 1
    assert task.checkpoint().function.starts_without_progress == 0


@pytest.mark.parametrize(
    ("text", "minutes"),
    [(90, 90), ("90:30", 91), ("4:00:00", 240), ("1-12", 2160), ("1-0:30", 1470), ("1.5H", 90), ("1h 30min", 90)],
)
def test_times_are_read_as_sbatch_reads_them_or_with_units(text, minutes):
    assert Allocation(1, time=text).minutes == minutes


def test_gpus_and_the_account_reach_sbatch():
    options = Allocation(1, account="lab", mem="1.5 GB", gpus=2, options={"--QOS": "low"}).sbatch_options()
    expected = {"account": "lab", "mem": "1536M", "gpus-per-node": 2, "cpus-per-task": 8, "qos": "low", "requeue": True}
    assert options == expected


@pytest.mark.parametrize(
    ("wrong", "named"),
    [
        ({"tasks": 0}, "--tasks"),
        ({"time": "soon"}, "--time"),
        ({"time": "0"}, "--time"),
        ({"mem": "16"}, "--mem"),
        ({"max_concurrent": 0}, "--max-concurrent"),
        ({"partition": "a\nb"}, "partition"),
        ({"options": {"array": "0-3"}}, "array"),
    ],
)
def test_a_bad_allocation_is_refused(wrong, named):
    with pytest.raises(BadInput, match=named):
        Allocation(**{"tasks": 1, **wrong})
