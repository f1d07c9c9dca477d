"""A toy controller for the example press. Its tags tie the code to requirements-src/software.md."""

from dataclasses import dataclass, field

CONTROL_CYCLE_MS = 2
SETUP_SPEED_MM_S = 7
RELIEF_PRESSURE_BAR = 320
EVENT_DAYS = 800


@dataclass(frozen=True)
class Inputs:
    guard_open: bool = False
    curtain_interrupted: bool = False
    emergency_stop: bool = False
    watchdog_expired: bool = False
    mains_power: bool = True
    setup_mode: bool = False
    pump_button: bool = False
    wanted_speed_mm_s: float = 0
    oil_pressure_bar: float = 0


@dataclass
class Controller:
    pump_runs: bool = False
    ram_speed_mm_s: float = 0
    relief_valve_open: bool = False
    peak_forces_kn: list[float] = field(default_factory=list)
    event_days: list[int] = field(default_factory=list)

    def cycle(self, inputs: Inputs) -> None:
        self._drive_pump(inputs)
        self._drive_ram(inputs)
        # @req SW-007
        self.relief_valve_open = inputs.oil_pressure_bar > RELIEF_PRESSURE_BAR

    # @req SW-004, SW-006, SW-013
    def _drive_pump(self, inputs: Inputs) -> None:
        may_run = inputs.mains_power and not (inputs.emergency_stop or inputs.watchdog_expired)
        self.pump_runs = may_run and (self.pump_runs or inputs.pump_button)

    # @req SW-001, SW-002, SW-003, SW-005
    def _drive_ram(self, inputs: Inputs) -> None:
        if inputs.guard_open or inputs.curtain_interrupted or not self.pump_runs:
            self.ram_speed_mm_s = 0
        elif inputs.setup_mode:
            self.ram_speed_mm_s = min(inputs.wanted_speed_mm_s, SETUP_SPEED_MM_S)
        else:
            self.ram_speed_mm_s = inputs.wanted_speed_mm_s

    # @req SW-008
    def end_stroke(self, forces_kn: list[float]) -> None:
        self.peak_forces_kn.append(max(forces_kn))

    # @req SW-009
    def forget_old_events(self, today: int) -> None:
        self.event_days = [day for day in self.event_days if today - day <= EVENT_DAYS]
