# generate.pl PROGRAMS_FOLDER VERSION OUTPUT_FOLDER
# Writes the manual pages and the shell completions from the programs' own --help.
use strict;
use warnings;

use Completions;
use Help;
use ManPage;

my ($programs, $version, $output) = @ARGV;

sub save {
    my ($name, $text) = @_;
    open my $file, '>', "$output/$name" or die "Can't write $output/$name: $!\n";
    print {$file} $text;
    close $file or die "Can't write $output/$name: $!\n";
    return;
}

# The tray program would open its display before it reads --help.
delete @ENV{qw(DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM)};
my $cli  = Help::read_command("$programs/rea-bridge");
my $tray = Help::read_command("$programs/rea-bridge-tray");

save('rea-bridge.1',
    ManPage::spell($cli, $version, 'serve REA to the MCP clients on this machine', 'rea-bridge-tray'));
save('rea-bridge-tray.1',
    ManPage::spell($tray, $version, 'REA Bridge with a tray icon and a window', 'rea-bridge'));
save('rea-bridge.bash', Completions::bash($cli));
save('_rea-bridge',     Completions::zsh($cli));
save('rea-bridge.fish', Completions::fish($cli));
