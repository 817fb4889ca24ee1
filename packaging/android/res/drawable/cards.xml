<?xml version="1.0" encoding="utf-8"?>
<!-- The cards of app.remi.Remi.svg, inside the circle that every launcher leaves uncut. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="192" android:viewportHeight="192">
    <group android:translateX="32" android:translateY="32">
        <group android:rotation="-12" android:pivotX="54" android:pivotY="65">
            <path android:fillColor="#F0C45A" android:pathData="M35,27h38q8,0 8,8v60q0,8 -8,8h-38q-8,0 -8,-8v-60q0,-8 8,-8z" />
        </group>
        <group android:rotation="8" android:pivotX="72" android:pivotY="64">
            <path android:fillColor="#FFFDF7" android:pathData="M52,25h40q8,0 8,8v62q0,8 -8,8h-40q-8,0 -8,-8v-62q0,-8 8,-8z" />
            <group android:translateX="51" android:translateY="43" android:scaleX="1.75" android:scaleY="1.75">
                <path android:fillColor="#1B2620" android:pathData="M12,1.5C8,6 2.5,9.5 2.5,14c0,2.7 2,4.5 4.5,4.5 1.6,0 3,-0.7 3.9,-1.9 -0.2,2.4 -1.1,4.3 -2.9,5.9h8c-1.8,-1.6 -2.7,-3.5 -2.9,-5.9 0.9,1.2 2.3,1.9 3.9,1.9 2.5,0 4.5,-1.8 4.5,-4.5 0,-4.5 -5.5,-8 -9.5,-12.5z" />
            </group>
        </group>
    </group>
</vector>
