"""A user's tests, on every fixture."""

FIELDS = """governing_provision governing_document modality standard_kind standard_source
    standard_reach conditions conditions_verdict reading_verdict requester_class documents
    procedure_step operative_words""".split()


def test_the_pack_is_its_file(tdrs_pack):
    assert tdrs_pack.request in tdrs_pack.text


def test_no_arm_supplies_a_provision(tdrs_gold, tdrs_reading):
    if tdrs_gold.governing_provision is None:
        assert tdrs_reading.governing_provision in (None, "UNDETERMINED")
    assert [tdrs_reading[name] for name in FIELDS] == [getattr(tdrs_reading, n) for n in FIELDS]


def test_each_floor_has_a_fixture(
    tdrs_floors, floor_constant, floor_columns, floor_domain, floor_domain_strict, floor_memo
):
    assert tdrs_floors == {
        "constant": floor_constant,
        "columns": floor_columns,
        "domain": floor_domain,
        "domain_strict": floor_domain_strict,
        "memo": floor_memo,
    }
