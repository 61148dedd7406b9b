"""What git's history shows after each kind of merge."""

import re
import shlex

import pytest


@pytest.fixture
def branched(office):
    """A run on `trunk`, and `topic` checked out."""
    office.plan("--arm=domain_strict")
    office.run()
    office.commit()
    office.git("branch", "-M", "trunk")
    office.git("switch", "-c", "topic")
    return office


def retire_on_topic(office):
    office.retire(2)
    office.commit()
    office.git("switch", "trunk")


def test_a_record_that_a_merge_dropped_is_missed_and_can_be_brought_back(branched):
    retire_on_topic(branched)
    assert "Verified" in branched.tdrs("verify")
    branched.git("merge", "-s", "ours", "topic")
    printed = branched.tdrs("verify", status=1)
    assert "0003-retirement/record.json: git's history has this record" in printed
    branched.git(*shlex.split(re.search(r"git (checkout \w+ -- \S+)", printed)[1]))
    assert "0002-run retired" in branched.tdrs("verify")


def test_a_record_that_lost_to_the_other_branchs_is_a_warning(branched):
    retire_on_topic(branched)
    branched.run()
    branched.commit()
    branched.git("merge", "-s", "ours", "topic")
    assert "warning git's history has a 0003-retirement" in branched.tdrs("verify")


def test_a_record_that_came_in_with_a_merge_commit_is_missed_too(branched):
    branched.git("commit", "--allow-empty", "-m", "Work")
    branched.git("switch", "trunk")
    branched.git("merge", "--no-ff", "--no-commit", "topic")
    branched.retire(2)
    branched.commit()
    branched.git("restore", "--source=topic", ".")
    branched.git("config", "log.diffMerges", "combined")
    assert "git's history has this record" in branched.tdrs("verify", status=1)


def test_gits_settings_do_not_hide_the_first_commit(sealed):
    sealed.retire(2)
    sealed.commit()
    sealed.git("config", "log.showRoot", "false")
    sealed.git("rm", "-r", sealed.ledger / "0003-retirement")
    sealed.mend_head()
    assert "git's history has this record" in sealed.tdrs("verify", status=1)


def test_after_a_squash_the_advice_works(branched):
    for _ in range(2):
        branched.add_pack()
        branched.plan("--arm=domain_strict")
        branched.run()
        branched.commit()
    branched.git("switch", "trunk")
    branched.git("merge", "--squash", "topic")
    branched.commit()
    printed = branched.tdrs("verify")
    assert "The older 0004-run is unverifiable" in printed
    assert "git merge -s ours BRANCH" in printed
    assert "shallow" not in printed
    branched.git("merge", "-s", "ours", "topic")
    assert "0004-run measured" in branched.tdrs("verify")


def test_without_git_it_says_what_it_could_not_check(sealed):
    sealed.add_pack()
    sealed.plan("--arm=domain_strict")
    sealed.run()
    printed = sealed.tdrs("verify")
    assert "git shows no commit of this run" in printed
    assert "removed or replaced, since git shows no history of this ledger" in printed
    assert "shallow" not in printed
