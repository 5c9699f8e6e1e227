@echo off
rem Double-click this to serve the game to everyone on this computer's network.
if exist "%~dp0guess.exe" (
    rem If port 8080 is taken, port 0 takes any free one. Ctrl-C gives a level below 1, and so starts no second server.
    "%~dp0guess.exe" serve --listen 0.0.0.0:8080 2>nul
    if errorlevel 1 "%~dp0guess.exe" serve --listen 0.0.0.0:0
) else (
    echo guess.exe is not beside this file. Extract the whole zip first.
)
rem This keeps the window open, so that an error can be read.
pause
