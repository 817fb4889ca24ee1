<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="felt">#14503C</color>
    <style name="Remi" parent="android:Theme.DeviceDefault.NoActionBar">
        <item name="android:windowBackground">@color/felt</item>
        <item name="android:statusBarColor">@color/felt</item>
    </style>
</resources>
