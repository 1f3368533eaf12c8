// The driver is kept as text and given to Perl on standard input, because Perl cannot read a file inside the app.
import type { Driver } from '../../../check/report.ts';

const SOURCE = String.raw`#line 2 "the driver"
# This driver plays one game with the classes in the current folder. The players and the deck are at its end.
use strict;
use warnings;
use lib '.';

my @names = split ' ', scalar <DATA>;
my @deck = split ' ', scalar <DATA>;

# A program that hangs is killed, and would otherwise lose its last lines.
$| = 1;

# The course hands out these two classes, so a student's folder may lack them.
my %stand_in = (
  'MannerDeckStudent.pm' => q{package MannerDeckStudent; use parent 'Deck'; 1;},
  'Deck.pm' => q{
    package Deck;
    sub new { bless { cards => [(3 .. 10, qw(J Q K A 2)) x 4] }, shift }
    sub shuffle { }
    sub AveDealCards {
      my ($self, $hands) = @_;
      my @left = @{ $self->{cards} };
      my $size = int(@left / $hands);
      return map { [splice @left, 0, $size] } 1 .. $hands;
    }
    sub aveDealCards { shift->AveDealCards(@_) }
    1;
  },
);
push @INC, sub {
  my $source = $stand_in{ $_[1] } or return;
  open my $file, '<', \$source or die $!;
  return $file;
};

-e 'Game.pm' or die "There is no Game.pm here. Run the check in your program's folder, or give a command after --.\n";
require Game;
eval { require MannerDeckStudent };

# Puts the cards in the order of the deck that was handed over, wherever they are kept and whatever the field is called.
sub arrange {
  my ($value, $seen) = @_;
  return if !ref $value || $seen->{ Scalar::Util::refaddr($value) }++;
  my $type = Scalar::Util::reftype($value);
  my @inside = $type eq 'HASH' ? values %$value : $type eq 'ARRAY' ? @$value : $type eq 'REF' ? $$value : ();
  my $is_deck = $type eq 'ARRAY' && join(' ', sort map { $_ // '' } @inside) eq join(' ', sort @deck);
  if ($is_deck) { @$value = @deck } else { arrange($_, $seen) for @inside }
}

require Scalar::Util;
for my $class (qw(Deck MannerDeckStudent)) {
  my $shuffle = $class->can('shuffle') or next;
  no strict 'refs';
  no warnings;
  *{ $class . '::shuffle' } = sub {
    my @result = wantarray ? $shuffle->(@_) : scalar $shuffle->(@_);
    arrange([@_, \@result], {});
    return wantarray ? @result : $result[0];
  };
}

# The course's handout and its sample programs spell the methods differently.
sub method {
  my ($found) = grep { Game->can($_) } @_;
  return $found // die "Game has no method called $_[0] or $_[1].\n";
}

# The names go in a reference to an array, as the course asks, unless the student's own scripts all pass a list.
sub takes_list {
  local (@ARGV, $/) = glob '*.pl';
  my @starts = @ARGV ? map { /^[^#\n]*->set_?players\s*\(\s*(\S)/gim } <> : ();
  return @starts && !grep { !/['"q@]/ } @starts;
}

my ($set_players, $start_game) = (method(qw(setPlayers set_players)), method(qw(startGame start_game)));
my $game = Game->new();
my $printed = tell STDOUT;
my $seated = $game->$set_players(takes_list() ? @names : [@names]);

# The course does not say what setPlayers returns, so a false value is a refusal only if something was printed with it.
my $refused = tell(STDOUT) != $printed && !$seated && (@deck % @names || ($seated // '') eq '0');
$game->$start_game() if !$refused;
__DATA__
`;

export const PERL_DRIVER: Driver = { command: ['perl', '-'], source: SOURCE };
