@echo off
rem Double-click this on Windows to open rulegen's page in the browser.
rem Keep it in ASCII with CRLF line ends, and paths out of parentheses, which a folder's name may close.
setlocal
title rulegen
if not exist "%~dp0run.py" goto packed

rem Where there is no Python, Windows has a python.exe that only fails, so each one is tried.
for %%P in ("py -3" "python3" "python") do (
    set "python=%%~P"
    call %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul <nul
    if not errorlevel 1 goto start
)
set "python=uv run"
call uv --version >nul 2>nul
if not errorlevel 1 goto start

echo rulegen needs Python 3.11 or later: get it from https://www.python.org/downloads/ and open this file again.
echo rulegen trenger Python 3.11 eller nyere: hent det fra https://www.python.org/downloads/ og start denne filen igjen.
set status=3
goto stay

:packed
echo Unpack the zip file first (right-click it, Extract All), and open this file in the new folder.
echo Pakk ut zip-filen (Pakk ut alle), og start denne filen fra den nye mappen.
set status=3
goto stay

:start
%python% "%~dp0run.py" serve %*
set status=%errorlevel%
if %status% equ 0 exit /b 0
if %status% equ 130 exit /b 130

:stay
pause
exit /b %status%
