; The Windows installer. It is for one user, so it needs no administrator, and it never touches the
; games. It is given VERSION, FROZEN (the folder that PyInstaller wrote) and OUTPUT.

Unicode true
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
  Target amd64-unicode ; The app needs 64 bits anyway, but only some builds of NSIS can do this.
!endif
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Roundkeeper"

Name "Roundkeeper"
Caption "Install Roundkeeper ${VERSION}"
BrandingText " "
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Roundkeeper"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
RequestExecutionLevel user
ManifestDPIAware true

!define MUI_ICON "${FROZEN}\extras\icon.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEPAGE_TEXT "This puts Roundkeeper on your desktop and in the Start menu. It needs no administrator and no internet.$\n$\nAny games that you have already are kept."
!define MUI_FINISHPAGE_TEXT "Windows Firewall will ask about Roundkeeper when it first starts. Allow it on both private and public networks, or the players' phones cannot reach it."
!define MUI_FINISHPAGE_RUN "$INSTDIR\Roundkeeper.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Start Roundkeeper now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the app. Your games are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Whole, since a file left over from an older version could be loaded by the new one.
!macro RemoveTheApp
  IfFileExists "$INSTDIR\Roundkeeper.exe" 0 removed
  retry:
    ClearErrors
    FileOpen $0 "$INSTDIR\Roundkeeper.exe" a ; This fails while it is running.
    IfErrors 0 stopped
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Roundkeeper is running. Press Quit in its window, then Retry." /SD IDCANCEL IDRETRY retry
    Abort "Nothing has been changed."
  stopped:
    FileClose $0
    RMDir /r "$INSTDIR\_internal"
    Delete "$INSTDIR\Roundkeeper.exe"
  removed:
!macroend

Section
  !insertmacro RemoveTheApp
  SetOutPath "$INSTDIR"
  File /r "${FROZEN}\Roundkeeper\*"
  File "${FROZEN}\extras\Licences.txt"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Roundkeeper.lnk" "$INSTDIR\Roundkeeper.exe"
  CreateShortcut "$DESKTOP\Roundkeeper.lnk" "$INSTDIR\Roundkeeper.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Roundkeeper"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\Roundkeeper.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
SectionEnd

Section Uninstall
  !insertmacro RemoveTheApp
  Delete "$INSTDIR\Licences.txt"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Roundkeeper.lnk"
  Delete "$DESKTOP\Roundkeeper.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
