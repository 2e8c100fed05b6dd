from dataclasses import replace

import numpy as np
import pytest

from app.core.analysis import analyse
from app.files.projects import project
from solver import Dataset, GaussianProcess, fit


def test_choose_lambda_charts_the_lassos_own_path(user):
    user.choose("method_combo", "lasso")
    user.type_into("degree_box", 9)
    panel = user.open_panel("penalty")
    sweep = panel.result.sweep
    user.type_into("lambda_box", float(np.exp(sweep.ln_lambda[80])))
    assert user.fit.coefficients == pytest.approx(sweep.coefficients[:, 80], rel=1e-12, abs=0)
    assert 0 < np.count_nonzero(user.fit.coefficients) < 10
    panel.errors.picked.emit(-3.0, 0.0, None)
    user.settle()
    assert (user.document.model.method, user.fit.lam) == ("lasso", np.exp(-3.0))


def test_a_process_is_automatic_sampled_and_saved(user, tmp_path):
    user.window.workspace.set_model(basis="gaussian-process")
    panel, data = user.open_panel("samples"), user.document.data
    assert user.find("method_combo").currentText() == "Bayesian posterior"
    assert user.fit(0.3) == fit(Dataset(data.x, data.t), GaussianProcess())(0.3)
    assert panel.view.chart.marks[1].label == "Posterior samples"
    user.type_into("length_box", 0.1)
    assert user.document.model.automatic == ["signal_sd", "noise_sd"]
    project.save(user.workspace.project, tmp_path / "process.curvewise")
    again = analyse(project.load(tmp_path / "process.curvewise").document)
    assert (again.fit(0.3), again.fit.noise) == (user.fit(0.3), user.fit.noise)
    user.trigger("clear_action")
    assert panel.view.chart.marks[1].label == "Prior samples"


def test_a_process_on_many_points_works_in_the_background(user):
    workspace, x = user.window.workspace, np.linspace(0, 1, 301)
    workspace.set_model(basis="gaussian-process", length=0.3, signal_sd=1.0, noise_sd=0.1)
    user.settle()
    workspace.edit(lambda document: replace(document, data=Dataset(x, x * x)))
    assert workspace.pending
    user.settle()
    assert user.fit(0.5) == pytest.approx(0.25, abs=1e-3)
