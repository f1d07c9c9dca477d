import pytest

from example.controller import CONTROL_CYCLE_MS, Controller, Inputs


def moving_press(milliseconds=CONTROL_CYCLE_MS, **inputs):
    press = Controller(pump_runs=True, ram_speed_mm_s=100)
    for _ in range(milliseconds // CONTROL_CYCLE_MS):
        press.cycle(Inputs(wanted_speed_mm_s=100, **inputs))
    return press


@pytest.mark.req("SW-001")
def test_an_open_guard_stops_the_ram():
    assert moving_press(20, guard_open=True).ram_speed_mm_s == 0


@pytest.mark.req("SW-002")
def test_no_stroke_starts_with_an_open_guard():
    press = Controller(pump_runs=True)
    press.cycle(Inputs(guard_open=True, wanted_speed_mm_s=100))
    assert press.ram_speed_mm_s == 0


@pytest.mark.req("SW-003")
def test_the_light_curtain_stops_the_ram(measured):
    times = range(CONTROL_CYCLE_MS, 1000, CONTROL_CYCLE_MS)
    stop = next(time for time in times if not moving_press(time, curtain_interrupted=True).ram_speed_mm_s)
    measured("SW-003", f"{stop} ms")


@pytest.mark.req("SW-004")
def test_an_emergency_stop_stops_the_pump():
    assert not moving_press(20, emergency_stop=True).pump_runs


@pytest.mark.req("SW-005")
def test_the_ram_is_slow_in_setup_mode():
    assert 0 < moving_press(setup_mode=True).ram_speed_mm_s <= 7


@pytest.mark.req("SW-006")
def test_the_pump_stays_off_after_a_power_cut():
    press = moving_press(mains_power=False)
    press.cycle(Inputs())
    assert not press.pump_runs


# @req SW-007
def test_overpressure_opens_the_relief_valve():
    assert moving_press(10, oil_pressure_bar=321).relief_valve_open
    assert not moving_press(10, oil_pressure_bar=320).relief_valve_open


def test_sw_008_the_peak_force_is_recorded():
    press = Controller()
    press.end_stroke([900, 3100, 400])
    assert press.peak_forces_kn == [3100]


@pytest.mark.req("SW-009")
def test_events_are_kept_for_800_days():
    press = Controller(event_days=[0, 1])
    press.forget_old_events(today=801)
    assert press.event_days == [1]


@pytest.mark.req("SW-013")
def test_the_watchdog_stops_the_pump():
    assert not moving_press(watchdog_expired=True).pump_runs
