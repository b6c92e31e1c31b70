# Spells a command that Help has read as a manual page.
package ManPage;

use strict;
use warnings;

use Help;

sub roff {
    my ($text) = @_;
    $text =~ s/\\/\\e/g;
    $text =~ s/-/\\-/g;
    $text =~ s/`([^`]*)`/\\fB$1\\fR/g;
    return $text =~ s/^([.'])/\\&$1/r;
}

sub item {
    my ($term, $text) = @_;
    return ".TP\n$term\n" . roff($text) . "\n";
}

sub option {
    my ($option) = @_;
    my $term = join ', ', map { '\fB' . roff($_) . '\fR' } @{ $option->{names} };
    return item($term . ($option->{value} && " \\fI$option->{value}\\fR"), $option->{help});
}

# What every command takes is told once.
sub is_common {
    my ($option) = @_;
    return grep { $_ eq '--help' || $_ eq '--home' } @{ $option->{names} };
}

sub command {
    my ($command) = @_;
    my (undef, @words) = @{ $command->{words} };
    return join '', '.SS "' . roff("@words $command->{usage}") . "\"\n",
        roff($command->{summary}) . ".\n",
        (map { item('\fI' . roff($_->{names}[0]) . '\fR', $_->{help}) } @{ $command->{arguments} }),
        map { option($_) } grep { !is_common($_) } @{ $command->{options} };
}

sub spell {
    my ($program, $version, $purpose, $other) = @_;
    my $name = roff($program->{words}[0]);
    my @commands = grep { $_ != $program && !@{ $_->{commands} } } Help::flatten($program);
    my $page = join '', '.TH ' . uc($name) . qq( 1 "" "REA Bridge $version"\n.ad l\n.nh\n),
        ".SH NAME\n$name \\- $purpose\n",
        ".SH SYNOPSIS\n.B $name\n" . roff($program->{usage}) . "\n",
        ".SH DESCRIPTION\n" . roff($program->{summary}) . "\n",
        ".SH OPTIONS\n", map { option($_) } @{ $program->{options} };
    if (@commands) {
        $page .= join '', ".SH COMMANDS\nEach takes these options too.\n",
            (map { option($_) } grep { is_common($_) } @{ $commands[0]{options} }),
            map { command($_) } @commands;
    }
    $page .= ".SH NOTES\n" . roff($program->{footer}) . "\n" if $program->{footer};
    return $page . ".SH ENVIRONMENT\nA name in brackets after an option is a variable that sets the same.\n"
        . ".SH SEE ALSO\n.BR " . roff($other) . " (1),\nand the manual in\n"
        . ".I share/doc/rea\\-bridge\nunder the installation's prefix.\n";
}

1;
