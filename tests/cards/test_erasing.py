from foundation.saving import erasing


def test_other_writers_get_their_turn_between_two_rewrites_of_the_file(monkeypatch):
    steps = []

    def clock():
        return 100 + sum(seconds for _step, seconds in steps)

    monkeypatch.setattr(erasing, "monotonic", clock)
    monkeypatch.setattr(erasing, "sleep", lambda seconds: steps.append(("pause", seconds)))
    monkeypatch.setattr(erasing, "_on_sqlite", lambda statement: steps.append(("write", 1)))
    rewriter = erasing._Rewriter()
    rewriter.rewrite()
    rewriter.rewrite()
    rewrite = [("write", 1), ("write", 1)]
    assert steps == [("pause", 0), *rewrite, ("pause", 8), *rewrite]
