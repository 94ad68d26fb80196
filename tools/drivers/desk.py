from fce_cli.logs.logfile import LogFile
from fce_cli.logs.write import inline
from fce_cli.recorder.core.recording import Recording
from fce_cli.recorder.language.moment import Moment
from fce_cli.recorder.language.writing import repair_lines
from fce_cli.recorder.lines import answer_line
from fce_cli.recorder.session import Outcome, Session
from fce_cli.system.files import Target
from fce_cli.views.rendering import as_text

NEW = "format: 1\nplayers: [Sol, Luna]\nrules: standard\nmoves: []\n"
DRAFTED = "r/pf/rr/m x"


class Desk:
    """A recorder with no prompt."""

    def __init__(self, path, content=NEW):
        self.path = path
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        self.resume()

    def resume(self, timed=False):
        self.session = Session(Recording(LogFile.open(Target.of(str(self.path)))), timed)

    def answer(self, line):
        answer = answer_line(self.session, line)
        self.page, self.codes = list(as_text(answer.page)), answer.codes
        repair = answer.repair
        self.why = repair and repair.why
        self.repair = tuple(repair_lines(repair, self.session.recording)) if repair else ()
        return answer

    def type(self, *lines):
        """Enter lines that must be taken, and return what was said of the last."""
        for line in lines:
            answer = self.answer(line)
            assert answer.outcome is Outcome.DONE, (line, answer)
        return " ".join(answer.remarks)

    def refuse(self, line, outcome=Outcome.REFUSED):
        """Enter a line that must change nothing, and return why."""
        before = self.path.read_bytes()
        answer = self.answer(line)
        assert answer.outcome is outcome, answer
        assert self.path.read_bytes() == before
        return " ".join([*answer.remarks, self.why or "", *self.repair])

    def codes_of(self, line, outcome=Outcome.REFUSED):
        """The codes of the answer to a line, which must have this outcome."""
        self.type(line) if outcome is Outcome.DONE else self.refuse(line, outcome)
        return self.codes

    def shown(self, line):
        answer = self.answer(line)
        assert answer.outcome is Outcome.SHOW, answer
        return "\n".join(self.page)

    @property
    def moment(self):
        return Moment.now(self.session.recording)

    @property
    def log(self):
        return self.session.recording.log

    @property
    def moves(self):
        return [inline(entry)[1:-1] for entry in self.log.entries]

    @property
    def text(self):
        return self.path.read_text("utf-8")
