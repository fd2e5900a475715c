@echo off
rem Double-click to play on Windows. Installs what is missing, then opens Ardoise; arguments go to the ardoise command.
setlocal
set "ROOT=%~dp0."
set "UV_PROJECT_ENVIRONMENT=%ROOT%\.venv"
set "VIRTUAL_ENV="
rem Hard links fail in a folder that OneDrive keeps.
set "UV_LINK_MODE=copy"

set "UV=uv"
where /q uv && goto install
set "UV=%ROOT%\.tools\bin\uv.exe"
if exist "%UV%" goto install
echo Installing uv... 1>&2
set "UV_UNMANAGED_INSTALL=%ROOT%\.tools\bin"
powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/install.ps1 | iex" 1>&2
if exist "%UV%" goto install
echo uv could not be installed. Install it from https://docs.astral.sh/uv/ and try again. 1>&2
goto failed

:install
if not exist "%ROOT%\.venv\Scripts\ardoise.exe" echo Installing Ardoise. This takes a minute, the first time only... 1>&2
"%UV%" sync --quiet --project "%ROOT%" --frozen --inexact
if errorlevel 1 goto failed
"%ROOT%\.venv\Scripts\ardoise.exe" %*
set "STATUS=%ERRORLEVEL%"
if not "%STATUS%"=="0" if "%~1"=="" pause
exit /b %STATUS%

:failed
rem After a double-click, the window would close before anybody had read why.
if "%~1"=="" pause
exit /b 2
