import pytest

from tests.support.story import tell_story


@pytest.fixture
async def story(gather, server):
    return await tell_story(gather, server)
