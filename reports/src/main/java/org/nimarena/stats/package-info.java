/** Internal: intervals, ratings and the sequential test. No function here returns NaN or an infinity. */
@NullMarked
package org.nimarena.stats;

import org.jspecify.annotations.NullMarked;
