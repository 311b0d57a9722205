"""A table that held the loop for long leaves others as long."""

import pytest

from roundkeeper.events.model.refusal import Refusal
from roundkeeper.server.tables import fair_share


def test_only_heavy_work_earns_a_rest_even_if_it_is_refused(monkeypatch):
    monkeypatch.setattr(fair_share, "perf_counter", iter([1, 1.001, 2, 2.5, 2.5, 2.75]).__next__)
    work = fair_share.FairShare()
    with work:
        pass
    assert not work.rest_until
    with work:
        pass
    assert work.rest_until == 3
    with pytest.raises(Refusal), work:
        raise Refusal("too_large", "No.")
    assert work.rest_until == 3.25
