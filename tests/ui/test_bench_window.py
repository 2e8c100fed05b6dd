"""What a laboratory reads in the window, and finds again in a project."""

import numpy as np

from app.files.projects import project


def opened(user, path):
    x = np.arange(1.0, 21)
    columns = [x, *(k * x + np.sin(9 * x) / 100 for k in (1, 2))]
    np.savetxt(path, np.transpose(columns), delimiter=",", header="adc,a,b", comments="")
    user.open(path)


def test_a_project_keeps_residuals_in_per_cent(user, tmp_path):
    opened(user, tmp_path / "d.csv")
    action = user.find("percent_action")
    for name in "plain", "percent":
        project.save(user.workspace.project, tmp_path / f"{name}.curvewise")
        user.trigger("percent_action")
    for name in "percent", "plain":
        user.open(tmp_path / f"{name}.curvewise")
        assert action.isChecked() == (name == "percent")


def test_the_table_of_series_does_not_round_r_squared_to_one(user, tmp_path):
    from app.ui.panels.series import SeriesPanel
    from app.ui.state.plot_state import PlotState

    opened(user, tmp_path / "d.csv")
    panel = SeriesPanel(user.workspace, PlotState(user.window))
    panel._show_rows([user.workspace.analysis])
    shown = panel.summary.text(0, panel.summary.titles.index("R²"))
    assert np.isclose(1 - float(shown), 1 - user.fit.r_squared, rtol=0.02, atol=0)
