"""The subprocess that the queue starts: one job in, progress and a result out. It imports only what that job needs."""

import errno
import sys
from pathlib import Path

import msgspec

from engine.refusal import Refusal
from hub.decks.importing.faults import BadDeck, Note
from hub.errors import NOT_SAVED, TOO_LITTLE_MEMORY, Limit, NotSaved
from hub.jobs import tasks
from hub.jobs.confinement import confine
from hub.store.folder import DataFolder

_NO_MEMORY = tasks.Refused(Limit.code, Note(TOO_LITTLE_MEMORY))


def main() -> None:
    job = msgspec.json.decode(sys.stdin.buffer.readline(), type=tasks.Job)
    confine(sys.stdin.fileno())
    _say(_reply_to(job))


def _reply_to(job: tasks.Job) -> tasks.Reply:
    try:
        return _do(job.task, DataFolder(Path(job.data)), Path(job.path))
    except BadDeck as bad:
        return tasks.Faulty(bad.faults)
    except Refusal as refusal:
        return tasks.Refused(refusal.code, Note.of(refusal))
    except MemoryError:
        return _NO_MEMORY
    except OSError as error:
        return _NO_MEMORY if error.errno == errno.ENOMEM else tasks.Refused(NotSaved.code, Note(NOT_SAVED))
    except ImportError as error:
        # How the loader says that a library has found no room.
        if "failed to map segment" not in str(error) and "cannot map zero-fill" not in str(error):
            raise
        return _NO_MEMORY


def _say(reply: tasks.Reply) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(reply) + b"\n")
    sys.stdout.buffer.flush()


def _progress(share: float = 0) -> None:
    _say(tasks.Progress(share))


def _do(task: tasks.AnyTask, data: DataFolder, path: Path) -> tasks.Result:
    if isinstance(task, tasks.PrintOrder | tasks.PrintPaper | tasks.PrintAlbum):
        from hub.history import tasks

        if isinstance(task, tasks.PrintPaper):
            return tasks.print_paper(task, data, path)
        if isinstance(task, tasks.PrintAlbum):
            return tasks.print_album(task, data, path, _progress)
        return tasks.print_order(task, data, path, _progress)
    from hub.decks import tasks

    match task:
        case tasks.Examine():
            return tasks.examine(task, data, path, _progress)
        case tasks.DevelopPhoto():
            return tasks.develop_photo(data, path)
        case tasks.DevelopFace():
            return tasks.develop_face(task, data, path)
        case tasks.CutPhoto():
            return tasks.cut_photo(task, data)
        case tasks.ExportDeck():
            return tasks.export_deck(task, data, path)
