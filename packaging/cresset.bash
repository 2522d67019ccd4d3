# Completion for cresset. Commands and options come from its own --help, so they cannot go stale.
_cresset() {
  local word=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} commands words=
  commands=$("$1" --help | awk '/^  [a-z]/ { print $1 }')
  grep -qx -e "$command" <<<"$commands" || command=play
  case ${COMP_WORDS[COMP_CWORD - 1]} in
  --layer) words="glow static dynamic beam total" ;;
  --facing) words="north east south west" ;;
  --view) words="texture glow static dynamic darkness fog fine relief shafts bloom beam" ;;
  --locks) words="plain optics" ;;
  *)
    if [[ $word == -* ]]; then
      words=$("$1" "$command" --help | grep -oE -e '^ +(-., )?--[a-z-]+' | grep -oE -e '--[a-z-]+')
    elif ((COMP_CWORD == 1)); then
      words=$commands
    fi
    ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _cresset cresset
