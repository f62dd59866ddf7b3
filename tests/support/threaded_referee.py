"""A referee in a thread, behind the same pipes. It has the rules loaded, which saves seconds."""

import os
import threading

from tablewright.referee.process import serve


class ThreadedReferee:
    """Stands in for the `Popen` of a referee's process."""

    def __init__(self, *command, **options):
        (source, self.stdin), (self.stdout, sink) = _pipe(), _pipe()
        self._status = 1
        self._thread = threading.Thread(target=self._serve, args=(source, sink), daemon=True)
        self._thread.start()

    def wait(self):
        self._thread.join()
        return self._status

    def _serve(self, source, sink):
        with source:
            serve(source, sink)
        self._status = 0


def _pipe():
    reading, writing = os.pipe()
    return os.fdopen(reading, "rb"), os.fdopen(writing, "wb")
