@echo off
rem Double-click this to serve the game to everyone on this computer's network.
if exist "%~dp0guess.exe" (
    "%~dp0guess.exe" serve --listen 0.0.0.0:8080
) else (
    echo guess.exe is not beside this file. Extract the whole zip first.
)
rem This keeps the window open, so that an error can be read.
pause
