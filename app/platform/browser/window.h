#pragma once

class QQuickWindow;

namespace remi::browser {

/// Gives the application a dark or a light palette, as the system has, from now on.
void followColourScheme();

/// Lets controls light up under the pointer only on a device with a mouse. Call it before any control is made.
void followPointer();

/// Makes the window the whole page, keeps it drawn, connects it to the phone's Back, and tells the page of its first
/// frame.
void fillPage(QQuickWindow &window);

} // namespace remi::browser
