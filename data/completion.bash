# Bash completion for spoor, spoor-player and spoor-cli. Commands and options are read from --help, so they
# cannot go stale.

_spoor_offer_words() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
}

_spoor_offer_files() {
  local file

  compopt -o filenames 2> /dev/null
  while IFS= read -r file; do
    if [[ -d $file || ${file,,} =~ \.($1)$ ]]; then COMPREPLY+=("$file"); fi
  done < <(compgen -f -- "$2")
}

_spoor() {
  local program=$1 word=$2 previous=$3 command=
  local files='spoor|spoorpack' maps='tmx|tmj|json|xml|ldtk|ldtkl|map|scen|txt|layout|lay|csv|xsb|sok'

  COMPREPLY=()
  case ${program##*/} in
    spoor) files+="|$maps" ;;
    spoor-cli) ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]} ;;
  esac

  if [[ ${program##*/} == spoor-cli && -z $command ]]; then
    _spoor_offer_words "$("$program" --help | awk '/^  [a-z]/ { print $1 }') --help --version" "$word"
  elif [[ $word == -* ]]; then
    _spoor_offer_words "$("$program" ${command:+"$command"} --help 2> /dev/null |
      sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')" "$word"
  elif [[ $previous == --overlay ]]; then
    _spoor_offer_words 'sight target scent options memory forecast distance dead-ends signals labels heat forces flight' "$word"
  elif [[ $previous == --bot ]]; then
    _spoor_offer_words 'random greedy cautious planner clumsy shaky' "$word"
  elif [[ $previous == --keep ]]; then
    _spoor_offer_words 'level map' "$word"
  elif [[ $previous == generate ]]; then
    _spoor_offer_words 'labyrinth mine arcade playground course' "$word"
  elif [[ $command == convert || $previous == --map || $previous == -o || $previous == --output || $previous == --moves-file ]]; then
    _spoor_offer_files "$files|$maps|png|svg|pdf" "$word"
  else
    _spoor_offer_files "$files" "$word"
  fi
}

complete -F _spoor spoor spoor-player spoor-cli
