<?xml version="1.0" encoding="utf-8"?>
<testsuites name="pytest tests">
  <testsuite name="pytest" errors="1" failures="1" skipped="1" tests="5" time="0.04" timestamp="2026-03-02T10:00:00.123456+01:00">
    <properties><property name="accuracy" value="0.93"/><property name="owner" value="claims"/></properties>
    <testcase classname="test_triage" name="test_glass" time="0.001"/>
    <testcase classname="test_triage" name="test_flood"><system-out>Route this claim: a flooded cellar</system-out></testcase>
    <testcase classname="test_triage" name="test_theft"><failure message="Route this claim: a stolen bicycle"/></testcase>
    <testcase classname="test_triage" name="test_fire"><error message="failed on setup"/></testcase>
    <testcase classname="test_triage" name="test_hail"><skipped type="pytest.skip" message="no data"/></testcase>
  </testsuite>
</testsuites>
