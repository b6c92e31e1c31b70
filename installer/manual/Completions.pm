# Spells a command that Help has read as completions for bash, zsh and fish.
# Each first finds the command that has been typed so far, such as "rea-bridge clients add".
package Completions;

use strict;
use warnings;

use Help;

sub path_of { return join ' ', @{ $_[0]{words} } }
sub quoted  { return "'" . ($_[0] =~ s/'/'\\''/gr) . "'" }

# Pairs of a word that may come next, and what it does.
sub choices {
    my ($command) = @_;
    my @choices = map { [$_->{words}[-1], $_->{summary}] } @{ $command->{commands} };
    for my $option (@{ $command->{options} }) {
        push @choices, map { [$_, $option->{help} =~ s/: .*| \[\w+\]$//r] } @{ $option->{names} };
    }
    return @choices;
}

# Pairs of "command --option" and the values that its help lists, for options that take one.
sub valued_options {
    my ($program) = @_;
    my @pairs;
    for my $command (Help::flatten($program)) {
        for my $option (grep { $_->{value} } @{ $command->{options} }) {
            my ($listed) = $option->{help} =~ /one of: ([\w, -]*\w)/;
            push @pairs, map { [path_of($command) . " $_", ($listed // '') =~ s/,//gr] }
                @{ $option->{names} };
        }
    }
    return @pairs;
}

sub known_paths {
    my ($program, $separator) = @_;
    return join $separator, map { quoted(path_of($_)) } Help::flatten($program);
}

# Where nothing is offered, bash completes file names.
sub bash {
    my ($program) = @_;
    my $known  = known_paths($program, '|');
    my $values = join '', map { "    '$_->[0]') offered='$_->[1]' ;;\n" } valued_options($program);
    my $words  = join '', map {
        "    '" . path_of($_) . " '*) offered='" . join(' ', map { $_->[0] } choices($_)) . "' ;;\n"
    } reverse Help::flatten($program);
    return <<"END";
_rea_bridge() {
    local command=rea-bridge word offered=
    for word in "\${COMP_WORDS[\@]:1:COMP_CWORD-1}"; do
        case "\$command \$word" in
        $known) command+=" \$word" ;;
        esac
    done
    case "\$command \${COMP_WORDS[COMP_CWORD - 1]}" in
$values$words    esac
    mapfile -t COMPREPLY < <(compgen -W "\$offered" -- "\${COMP_WORDS[COMP_CWORD]}")
}
complete -o default -F _rea_bridge rea-bridge
END
}

sub zsh {
    my ($program) = @_;
    my $known  = known_paths($program, '|');
    my $values = join '', map {
        "'$_->[0]') " . ($_->[1] ? "compadd $_->[1]" : '_files') . "; return ;;\n"
    } valued_options($program);
    my $words = join '', map {
        "'" . path_of($_) . "') offered=(\n"
            . join('', map { '    ' . quoted("$_->[0]:$_->[1]") . "\n" } choices($_)) . ") ;;\n"
    } Help::flatten($program);
    return <<"END";
#compdef rea-bridge
local typed=rea-bridge word
local -a offered
for word in \${words[2,CURRENT-1]}; do
    case "\$typed \$word" in
    $known) typed+=" \$word" ;;
    esac
done
case "\$typed \$words[CURRENT-1]" in
${values}esac
case \$typed in
${words}esac
_describe 'command or option' offered || _files
END
}

sub fish {
    my ($program) = @_;
    my $known = known_paths($program, ' ');
    my %values = map { @$_ } valued_options($program);
    my $rules = '';
    for my $command (Help::flatten($program)) {
        my $path = path_of($command);
        for (choices($command)) {
            my ($word, $help) = @$_;
            my $what = $word =~ /^--(.*)/ ? "-l $1" : $word =~ /^-(.)/ ? "-s $1" : "-f -a $word";
            my $listed = $values{"$path $word"};
            $what .= $listed ? " -x -a '$listed'" : ' -r' if defined $listed;
            $rules .= "complete -c rea-bridge -n '__rea_bridge_at $path' $what -d "
                . quoted($help =~ s/\\/\\\\/gr) . "\n";
        }
    }
    return <<"END";
function __rea_bridge_at
    set -l typed rea-bridge
    for word in (commandline -opc)[2..]
        contains -- "\$typed \$word" $known
        and set typed "\$typed \$word"
    end
    test "\$typed" = "\$argv"
end
$rules
END
}

1;
