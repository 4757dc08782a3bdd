"""A static web site on which the lessons run in the learner's own browser, by JupyterLite."""
