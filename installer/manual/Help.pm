# Reads a program's --help, and that of each of its commands, as CLI11 2.1 to 2.6 print it.
package Help;

use strict;
use warnings;

# Gives { words, summary, usage, footer, arguments, options, commands }.
sub read_command {
    my ($program, @words) = @_;
    open my $pipe, '-|', $program, @words, '--help' or die "Can't run $program: $!\n";
    chomp(my @lines = <$pipe>);
    close $pipe or die "$program @words --help failed\n";

    my ($name) = $program =~ m{([^/]+)$};
    my %command = (words => [$name, @words], summary => '', footer => '');
    my (%entries, $section);
    for my $line (grep { /\S/ } @lines) {
        if (!defined $command{usage}) {
            if ($line =~ /^(?:Usage: .*?|\S*)\Q$name\E[^[]* (\[OPTIONS\].*)/
                || $line =~ /^(?:Usage: )?\Q@words\E (\[OPTIONS\].*)/) {
                $command{usage} = $1;
            } else {
                append(\$command{summary}, $line);
            }
        } elsif ($line =~ /^(positionals|options|subcommands):$/i) {
            $section = lc $1;
        } elsif ($line =~ /^\S/) {
            append(\$command{footer}, $line);
        } elsif ($line =~ /^ {20}/) {
            append(\$entries{$section}[-1]{help}, $line);
        } else {
            push @{ $entries{$section} }, read_entry($line);
        }
    }
    $entries{options} or die "Can't read the help of $program @words\n";
    $command{options}   = $entries{options};
    $command{arguments} = $entries{positionals} // [];
    $command{commands} =
        [map { read_command($program, @words, $_->{names}[0]) } @{ $entries{subcommands} // [] }];
    return \%command;
}

# Gives { names, value, help }. The help starts in column 30, or else on the next line.
sub read_entry {
    my ($line) = @_;
    my ($left, $help) = ($line, '');
    ($left, $help) = ($1, $2) if $line =~ /^(.{29}) (\S.*)/ && $line !~ /^.{28}\S [A-Z. ]+$/;
    my ($names, $value) = $left =~ /^\s*([\w-]+(?:,\s*[\w-]+)*)\s*(\w*)/
        or die "Can't read this line of help: $line\n";
    return { names => [split /,\s*/, $names], value => $value, help => $help =~ s/\s+$//r };
}

sub append {
    my ($text, $line) = @_;
    $$text = join ' ', split(' ', $$text), split(' ', $line);
    return;
}

# A command and all below it, each before its own.
sub flatten {
    my ($command) = @_;
    return $command, map { flatten($_) } @{ $command->{commands} };
}

1;
