<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="0" skipped="0" tests="10">
<testcase classname="example.test_controller" name="test_an_open_guard_stops_the_ram" file="example/test_controller.py" line="12"><properties><property name="req" value="SW-001" /></properties></testcase>
<testcase classname="example.test_controller" name="test_no_stroke_starts_with_an_open_guard" file="example/test_controller.py" line="17"><properties><property name="req" value="SW-002" /></properties></testcase>
<testcase classname="example.test_controller" name="test_the_light_curtain_stops_the_ram" file="example/test_controller.py" line="24"><properties><property name="req" value="SW-003" /><property name="measured.SW-003" value="2 ms" /></properties></testcase>
<testcase classname="example.test_controller" name="test_an_emergency_stop_stops_the_pump" file="example/test_controller.py" line="31"><properties><property name="req" value="SW-004" /></properties></testcase>
<testcase classname="example.test_controller" name="test_the_ram_is_slow_in_setup_mode" file="example/test_controller.py" line="36"><properties><property name="req" value="SW-005" /></properties></testcase>
<testcase classname="example.test_controller" name="test_the_pump_stays_off_after_a_power_cut" file="example/test_controller.py" line="41"><properties><property name="req" value="SW-006" /></properties></testcase>
<testcase classname="example.test_controller" name="test_overpressure_opens_the_relief_valve" file="example/test_controller.py" line="49" />
<testcase classname="example.test_controller" name="test_sw_008_the_peak_force_is_recorded" file="example/test_controller.py" line="54" />
<testcase classname="example.test_controller" name="test_events_are_kept_for_800_days" file="example/test_controller.py" line="60"><properties><property name="req" value="SW-009" /></properties></testcase>
<testcase classname="example.test_controller" name="test_the_watchdog_stops_the_pump" file="example/test_controller.py" line="67"><properties><property name="req" value="SW-013" /></properties></testcase></testsuite></testsuites>
