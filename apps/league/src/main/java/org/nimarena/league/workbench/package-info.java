/** What is behind a student's workbench: running a draft, the reference of the API, and their versions. */
@NullMarked
package org.nimarena.league.workbench;

import org.jspecify.annotations.NullMarked;
