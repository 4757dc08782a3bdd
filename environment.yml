name: wordgames
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.21
  - dateparser>=1.2
  - filelock>=3.13
  - ipykernel>=6.29
  - ipywidgets>=8.1
  - jinja2>=3.1
  - jupyterlab>=4.2
  - matplotlib-base>=3.8
  - msgspec>=0.19
  - nbclient>=0.10
  - nbformat>=5.10
  - numpy>=1.26
  - pandas>=2.2
  - psutil>=5.9
  - tqdm>=4.66
  # For the tests.
  - jupytext
  - nbval>=0.11
  - pytest>=8
  - pytest-xdist>=3.8
  - pip
  - pip:
      - chardet>=7.8  # conda-forge's is older
      - copydetect>=0.5
      - deno>=2.9.9,<3
      - platformdirs>=4
      - -e .
