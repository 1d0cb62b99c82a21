@echo off
setlocal
title One Hundred
rem Windows lets a file be opened from inside a ZIP, but unpacks only that file.
if not exist "%~dp0app\node.exe" (
  echo Unpack the ZIP first: right-click it, and choose Extract All.
  pause
  exit /b 1
)
if not defined ONE_HUNDRED_LAN set ONE_HUNDRED_LAN=1
if not defined ONE_HUNDRED_OPEN set ONE_HUNDRED_OPEN=1
if not defined ONE_HUNDRED_LOG_LEVEL set ONE_HUNDRED_LOG_LEVEL=warn
"%~dp0app\node.exe" "%~dp0app\dist\node\cli.js" %*
if not errorlevel 1 exit /b 0
rem The window would close before the reason could be read.
pause
exit /b 1
