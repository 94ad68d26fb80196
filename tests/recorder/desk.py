from fce_cli.logs.logfile import LogFile
from fce_cli.logs.write import inline
from fce_cli.recorder.recording import Recording
from fce_cli.recorder.session import Outcome, Session

NEW = "format: 1\nplayers: [Sol, Luna]\nrules: standard\nmoves: []\n"
DRAFTED = "r/pf/rr/m x"


class Desk:
    """A recorder with no prompt."""

    def __init__(self, path, content=NEW):
        self.path = path
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        self.resume()

    def resume(self, timed=False):
        self.session = Session(Recording(LogFile.open(str(self.path))), timed)

    def type(self, *lines):
        """Enter lines that must be taken, and return what was said of the last."""
        for line in lines:
            answer = self.session.answer(line)
            assert answer.outcome is Outcome.DONE, (line, answer)
        self.offer = answer.offer
        return " ".join(answer.remarks)

    def refuse(self, line, outcome=Outcome.REFUSED):
        """Enter a line that must change nothing, and return why."""
        before = self.path.read_bytes()
        answer = self.session.answer(line)
        assert answer.outcome is outcome, answer
        assert self.path.read_bytes() == before
        self.offer = answer.offer
        return " ".join([*answer.remarks, *(answer.offer.lines if answer.offer else ())])

    def shown(self, line):
        answer = self.session.answer(line)
        assert answer.outcome is Outcome.SHOWN, answer
        return "\n".join(answer.page)

    @property
    def log(self):
        return self.session.recording.log

    @property
    def moves(self):
        return [inline(entry)[1:-1] for entry in self.log.entries]

    @property
    def text(self):
        return self.path.read_text("utf-8")
