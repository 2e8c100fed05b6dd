"""Translation. `tr` words a literal of the interface; `say` words a message from a lower layer."""

from importlib.resources import files

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from solver.messages import Message

LANGUAGES = {"en": "English", "ja": "日本語"}
_installed: list[QTranslator] = []


def say(words: Message | str) -> str:
    return words.worded(_translated) if isinstance(words, Message) else words


def tr(template: str, /, **values: object) -> str:
    return Message(template, **values).worded(_translated)


def _translated(template: str) -> str:
    return QCoreApplication.translate("", template) if _installed else template


def language() -> str:
    return _installed[0].language()[:2] if _installed else "en"


def use_language(code: str | None) -> None:
    """None follows the system."""
    if code not in LANGUAGES:
        wanted = [name[:2] for name in QLocale.system().uiLanguages()]
        code = next((each for each in wanted if each in LANGUAGES), "en")
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    ours = str(files("resources") / "translations")
    qts = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in [] if code == "en" else [("curvewise", ours), ("qtbase", qts)]:
        translator = QTranslator()
        if translator.load(f"{name}_{code}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
