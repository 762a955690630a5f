; Installs for the current user, so Windows asks for no administrator. windows.py defines the values in capitals.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include x64.nsh

!define WINDOWS_KEY "Software\Microsoft\Windows\CurrentVersion"
!define UNINSTALL_KEY "${WINDOWS_KEY}\Uninstall\Reticent"

Name "Reticent"
OutFile "${TARGET}"
InstallDir "$LOCALAPPDATA\Programs\Reticent"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
BrandingText "Reticent ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_TITLE "Reticent is installed"
!define MUI_FINISHPAGE_TEXT "Reticent will now help you to add its extension to your browser.$\r$\n$\r$\nIf this was an upgrade, your settings and pairings are as you left them."
!define MUI_FINISHPAGE_RUN "$INSTDIR\Reticent.exe"
!define MUI_FINISHPAGE_RUN_PARAMETERS "--window"
!define MUI_FINISHPAGE_RUN_TEXT "Start Reticent"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows will not delete a program that is running, which is how we know that it has gone.
!macro AwaitAndDelete PROGRAM
  StrCpy $0 0
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    Delete "$INSTDIR\${PROGRAM}"
    Sleep 250
    IntOp $0 $0 + 1
    ${If} $0 > 60
      ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Reticent is still running. Choose Quit in its tray menu, then try again." /SD IDCANCEL IDCANCEL`
        Abort "Reticent is still running."
      ${EndIf}
      StrCpy $0 0
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  ${If} ${FileExists} "$INSTDIR\reticent-cli.exe"
    DetailPrint "Closing Reticent"
    nsExec::Exec '"$INSTDIR\reticent-cli.exe" quit'
    Pop $0
    !insertmacro AwaitAndDelete "Reticent.exe"
    !insertmacro AwaitAndDelete "reticent-cli.exe"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
    MessageBox MB_OK|MB_ICONSTOP "Reticent needs 64-bit Windows." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${SOURCE}\*"
  File "${SOURCE}\_internal\NOTICES.txt"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Reticent.lnk" "$INSTDIR\Reticent.exe" "--window"

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Reticent"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\Reticent.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The Reticent authors"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" ${SIZE}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\NOTICES.txt"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Reticent.lnk"
  DeleteRegValue HKCU "${WINDOWS_KEY}\Run" "Reticent"
  DeleteRegValue HKCU "${WINDOWS_KEY}\Explorer\StartupApproved\Run" "Reticent"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"

  ${If} ${FileExists} "$LOCALAPPDATA\Reticent\*"
  ${AndIf} ${Cmd} `MessageBox MB_YESNO|MB_ICONQUESTION|MB_DEFBUTTON2 "Delete your Reticent settings, pairings and other data too?" /SD IDNO IDYES`
    RMDir /r "$LOCALAPPDATA\Reticent"
  ${EndIf}
SectionEnd
