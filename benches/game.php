<?php
// The warmer game at its smallest: a verdict and a board, with no styles and no checks.
$masked = (int) ($_GET['secret'] ?? random_int(1, 100) * 34510);
$secret = intdiv($masked, 34510);
$picked = array_map('intval', array_filter(explode(',', $_GET['picked'] ?? '')));
$last = $_GET['last'] ?? null;
$verdict = 'Guess my number';
if (isset($_GET['pick'])) {
    $pick = (int) $_GET['pick'];
    $verdict = match (true) {
        $pick === $secret => 'You got it',
        $last === null => "Nope, that's not it",
        abs($pick - $secret) < abs((int) $last - $secret) => "You're getting warmer",
        default => "You're getting colder",
    };
    $picked[] = $last = $pick;
}
$link = "?secret=$masked&amp;last=" . (int) $last . '&amp;picked=' . implode(',', $picked) . '&amp;pick=';
$taken = array_flip($picked);
$page = "<!DOCTYPE html><title>$verdict</title><p id=\"verdict\">$verdict</p><table id=\"board\">";
for ($n = 1; $n <= 100; $n++) {
    $page .= ($n % 10 === 1 ? '<tr>' : '') . (isset($taken[$n]) ? "<td>$n</td>" : "<td><a href=\"$link$n\">$n</a></td>");
}
echo $page, '</table>';
