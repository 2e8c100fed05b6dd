"""A slider with a box for the exact value, and an Auto button."""

import math
from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSlider, QStyle, QWidget

from app.ui.translation import tr
from app.ui.widgets.basic import check_box, describe, label, row, stack, tooltip
from app.ui.widgets.inputs import NumberBox
from app.ui.widgets.stepper import StepBox

_GAP = 7
_STEPS = 10  # In each unit of the logarithm.


class Slider(QSlider):
    """A click on the groove goes straight there. `gesture` is one token for a press and its drag."""

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.gesture: object = None
        self.setAccessibleName(name)
        self.sliderPressed.connect(self._begin)
        self.sliderReleased.connect(self._end)

    def show_value(self, value: int) -> None:
        with QSignalBlocker(self):
            self.setValue(value)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._begin()
            handle = self.style().pixelMetric(QStyle.PixelMetric.PM_SliderLength, None, self)
            place, length = int(event.position().x()) - handle // 2, self.width() - handle
            here = QStyle.sliderPositionFromValue(
                self.minimum(), self.maximum(), self.value(), length
            )
            if abs(place - here) > handle // 2:
                self.setValue(
                    QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), place, length)
                )
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self._end()

    def _begin(self) -> None:
        self.gesture = self.gesture or object()

    def _end(self) -> None:
        self.gesture = None


class SliderRow(QWidget):
    """With `log`, the limits are natural logarithms, and widen to hold a value beyond them."""

    def __init__(
        self,
        name: str,
        symbol: str,
        meaning: str,
        limits: tuple[int, int],
        changed: Callable[[float, object], object],
        automatic: Callable[[bool], None],
        *,
        log: bool = False,
        log_label: str = "",
    ) -> None:
        super().__init__()
        self._changed, self._log, self.limits = changed, log, limits
        self._shown_limits = limits
        self.title = label(symbol)
        self.title.setToolTip(tooltip(meaning))
        self.box = (NumberBox if log else StepBox)(
            symbol, lambda value: changed(value, None), meaning
        )
        self.box.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * 9 + "."))
        self.auto = check_box(
            tr("Auto"),
            automatic,
            tr("Choose it from the data, and keep choosing as the data changes"),
        )
        self.auto.setAccessibleName(tr("Automatic {name}", name=symbol))
        self.slider = Slider(symbol)
        describe(self.slider, symbol, meaning)
        self.slider.setRange(*(limit * (_STEPS if log else 1) for limit in limits))
        self.slider.setPageStep(_STEPS if log else 3)
        self.slider.valueChanged.connect(self._slid)
        for part, kind in ((self.slider, "slider"), (self.box, "box"), (self.auto, "auto")):
            part.setObjectName(f"{name}_{kind}")
        top = row(self.title, None, self.box, self.auto)
        top.setSpacing(_GAP)
        self.lines = stack(top, self.slider)
        self.lines.setSpacing(3)
        self._logarithm: NumberBox | None = None
        if log_label:
            self._logarithm = NumberBox(
                log_label,
                lambda value: changed(math.exp(min(value, 709)), None),
                tr("The natural logarithm of the value above"),
            )
            self._logarithm.setFixedWidth(self.box.maximumWidth())
            line = row(label(log_label, quiet=True), None, self._logarithm)
            line.addSpacing(self.auto.sizeHint().width() + _GAP)
            self.lines.addLayout(line)
        self.setLayout(self.lines)

    def show_value(self, value: float | None, automatic: bool) -> None:
        self.box.show_value(value, 4)
        self.auto.setChecked(automatic)
        if self._logarithm:
            self._logarithm.show_value(math.log(value) if value else None, 4)
        if value is None:
            return
        position = int(value)
        if self._log:
            low, high = self.limits
            logarithm = math.log(value) if value > 0 else low
            position = round(logarithm * _STEPS)
            moved = position != self.slider.value() or self.limits != self._shown_limits
            if moved and not self.slider.gesture:
                self._shown_limits = self.limits
                with QSignalBlocker(self.slider):
                    reach = (
                        (low, high)
                        if low <= logarithm <= high
                        else (min(low, logarithm - 10), max(high, logarithm + 10))
                    )
                    self.slider.setRange(*(round(limit * _STEPS) for limit in reach))
        self.slider.show_value(position)

    def _slid(self, position: int) -> None:
        self._changed(
            math.exp(min(position / _STEPS, 709)) if self._log else position, self.slider.gesture
        )
