package org.nimarena.cli;

import org.nimarena.settings.Flag;
import org.nimarena.settings.TournamentKeys;

/** A command that only answers from the games, solvers and bots of the catalog. */
abstract class CatalogCommand extends ArenaCommand {
    @Override
    final boolean usesFiles() {
        return false;
    }

    @Override
    final SettingFlags settingFlags() {
        return new SettingFlags(TournamentKeys.all(), Flag.Group.CATALOG);
    }
}
