/** Internal: runs a tournament into its folder, and takes it up again after a stop. */
@NullMarked
package org.nimarena.run;

import org.jspecify.annotations.NullMarked;
