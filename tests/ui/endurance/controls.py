"""Works any control as a user might, so that a new one is walked without being listed."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QTableView,
    QWidget,
)

from app.ui.charts.view import ChartView
from tests.ui.user import LEFT

NUMBERS = ["0", "1", "2", "3", "5", "0.5", "0.01", "-1", "90", "1e-9", "1e12", "", "many"]
FORMULAS = ["a*x+b", "a*exp(-x/tau)+c", "a*exp(k*x)", "a*x^b", "a+b*log(x)", "a/(x+b)", "c", "2*x"]
COLUMNS = ["2*{1}", "log10({1})", "1/{2}", "{2}-{3}", "1000*{2}", "sqrt({2})", "{9}", ""]
TEXTS = {
    "formula_box": [*FORMULAS, "a*sin(w*x)", "a*exp(-t", ""],
    "terms_box": ["1, x", "1, log(x)", "x, x^2, 1/x", "1, x, 2*x", "sin(x), exp(x)", "a*x", ""],
    "derive_box": ["twice = 2*a", "ratio = a/b", "root = sqrt(c)", "a = 1", ""],
    **dict.fromkeys(["x_combo", "y_combo", "sigma_combo"], COLUMNS),
}
WORDS = ["curve_2", "<b>R&D</b>", "=1+1", "温度", "int"]
VALUES = ["0.5\n2\n1e3", "S1\t2.1\t2.2\nS2\tOVER", "1 to 3", "2024-02-01", "-1\n0", "1e300", ""]
KINDS = QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit, QSlider


def controls_in(region):
    """Those that can be used now. A button with a menu is not pressed, since that would wait."""
    return [
        each
        for each in region.findChildren(QWidget)
        if isinstance(each, (*KINDS, QTableView, ChartView))
        and each.isVisible()
        and each.isEnabled()
        and not (hasattr(each, "menu") and each.menu())
        and not (hasattr(each, "isReadOnly") and each.isReadOnly())
    ]


def operate(control, random):
    """Gives a description of what was done."""
    name, value = control.objectName() or control.accessibleName(), ""
    match control:
        case QAbstractButton():
            value = control.text()
            control.click()
        case QSlider():
            low, high = control.minimum(), control.maximum()
            control.setValue(value := round(random.triangular(low, high, min(max(0, low), high))))
        case QComboBox() if control.count():
            control.setCurrentIndex(random.randrange(control.count()))
            value = control.currentText()
        case QAbstractSpinBox():
            control.stepBy(value := random.choice([-10, -1, 1, 10]))
        case QLineEdit():
            name = control.parent().objectName() if control.parent().inherits("QComboBox") else name
            usual = NUMBERS if hasattr(control, "refusal") else NUMBERS + WORDS
            control.selectAll()
            control.insert(value := random.choice(TEXTS.get(name, usual)))
            control.editingFinished.emit()  # Enter would also press a dialog's default button.
        case QPlainTextEdit():
            control.setPlainText(value := random.choice(VALUES))
        case QTableView() | ChartView():
            area = control.viewport() if hasattr(control, "viewport") else control
            value = [random.randrange(max(side, 1)) for side in (area.width(), area.height())]
            QTest.mouseClick(area, LEFT, Qt.KeyboardModifier.NoModifier, QPoint(*value))
    return f"{name} {value!r}"
